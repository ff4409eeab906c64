#include "core/inputs/input_rows.h"

namespace waterline {

InputRow& InputRow::help(const char* text) {
    m_spec.helpSource = text;
    return *this;
}

InputRow& InputRow::unit(const char* text) {
    m_spec.unitSource = text;
    return *this;
}

InputRow& InputRow::range(double minimum, double maximum) {
    m_spec.minimum = minimum;
    m_spec.maximum = maximum;
    return *this;
}

InputRow& InputRow::positive(double maximum) {
    m_spec.excludesMinimum = true;
    return range(0, maximum);
}

InputRow& InputRow::expert() {
    m_spec.isExpert = true;
    return *this;
}

InputRow& InputRow::required() {
    m_spec.presence = Presence::Required;
    return *this;
}

InputRow& InputRow::sticky() {
    m_spec.isSticky = true;
    return *this;
}

InputRow& InputRow::ofProvider() {
    m_spec.scope = Scope::Provider;
    return *this;
}

InputRow& InputRow::ofOffer() {
    m_spec.scope = Scope::Offer;
    return *this;
}

InputRow& InputRow::length(int count) {
    m_spec.listLength = count;
    return *this;
}

InputRow& InputRow::moneyThresholds() {
    m_spec.tierMoney = TierMoney::Threshold;
    return *this;
}

InputRow& InputRow::choices(std::vector<Choice> all) {
    if (m_spec.type == InputType::Choice) {
        m_spec.get = [all, position = m_spec.get](const InputHolder& holder) -> InputValue {
            const InputValue value = position(holder);
            const auto* index = std::get_if<double>(&value);
            return index ? InputValue(all.at(static_cast<size_t>(*index)).key) : value;
        };
        m_spec.set = [all, setPosition = m_spec.set](InputHolder& holder, const InputValue& value) {
            const auto* key = std::get_if<QString>(&value);
            const auto found = key ? std::ranges::find(all, *key, &Choice::key) : all.end();
            setPosition(holder, found == all.end() ? InputValue() : static_cast<double>(found - all.begin()));
        };
    }
    m_spec.type = InputType::Choice;
    return suggestions(std::move(all));
}

InputRow& InputRow::suggestions(std::vector<Choice> some) {
    m_spec.choices = std::move(some);
    return *this;
}

InputRow& InputRow::relativeSpread(double below, double above) {
    m_spec.spread = {Spread::Kind::Relative, below, above};
    return *this;
}

InputRow& InputRow::absoluteSpread(double below, double above) {
    m_spec.spread = {Spread::Kind::Absolute, below, above};
    return *this;
}

InputSpec& InputRows::append(const char* key, InputHandle member, const char* label, unsigned kinds) {
    return m_specs.emplace_back(InputSpec{.owner = m_owner,
                                          .key = key,
                                          .member = member,
                                          .section = m_section,
                                          .labelSource = label,
                                          .kinds = kinds == 0 ? ~0U : kinds});
}

InputRow& InputRow::amountsBy(RowWords words) {
    m_spec.rows = words;
    return *this;
}

InputRow& InputRow::month() {
    m_spec.isMonth = true;
    return *this;
}

} // namespace waterline
