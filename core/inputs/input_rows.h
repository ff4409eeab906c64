#pragma once

#include "core/inputs/input_spec.h"

#include <algorithm>
#include <type_traits>

namespace waterline {

namespace detail {

template <typename Value>
struct Unwrapped {
    using Type = Value;
};
template <typename Value>
struct Unwrapped<std::optional<Value>> {
    using Type = Value;
};

template <typename Value>
constexpr InputType inputTypeOf() {
    if constexpr (std::is_same_v<Value, Money>) {
        return InputType::Money;
    } else if constexpr (std::is_same_v<Value, Share> || std::is_same_v<Value, YearlyRate>) {
        return InputType::Percent;
    } else if constexpr (std::is_same_v<Value, bool>) {
        return InputType::Flag;
    } else if constexpr (std::is_integral_v<Value>) {
        return InputType::Whole;
    } else if constexpr (std::is_enum_v<Value>) {
        return InputType::Choice;
    } else if constexpr (std::is_same_v<Value, QString>) {
        return InputType::Text;
    } else if constexpr (std::is_same_v<Value, QList<double>>) {
        return InputType::Numbers;
    } else if constexpr (std::is_same_v<Value, QList<Tier>>) {
        return InputType::Tiers;
    } else if constexpr (std::is_same_v<Value, QList<Spike>>) {
        return InputType::Spikes;
    } else {
        return InputType::Number;
    }
}

/// An enumerator travels as its position here; InputRow::choices turns that into the choice's key.
template <typename Value>
InputValue packed(const Value& value) {
    constexpr InputType type = inputTypeOf<Value>();
    if constexpr (type == InputType::Money) {
        return value.amount;
    } else if constexpr (type == InputType::Percent) {
        return value.fraction;
    } else if constexpr (type == InputType::Whole || type == InputType::Choice) {
        return static_cast<double>(static_cast<qint64>(value));
    } else {
        return value;
    }
}

template <typename Value>
Value unpacked(const InputValue& value) {
    constexpr InputType type = inputTypeOf<Value>();
    if constexpr (type == InputType::Whole || type == InputType::Choice) {
        return static_cast<Value>(std::llround(std::get<double>(value)));
    } else if constexpr (type == InputType::Money || type == InputType::Percent) {
        return Value(std::get<double>(value));
    } else {
        return std::get<Value>(value);
    }
}

/// The accessors depend on the member's type alone, so that each type is compiled once.
template <typename Member>
void bindMember(InputSpec& spec, const std::function<Member&(InputHolder&)>& reach) {
    using Value = typename Unwrapped<Member>::Type;
    constexpr bool optional = !std::is_same_v<Member, Value>;
    const auto find = [reach](const InputHolder& holder) -> const Value* {
        const Member& member = reach(const_cast<InputHolder&>(holder));
        if constexpr (optional) {
            return member ? &*member : nullptr;
        } else {
            return &member;
        }
    };
    spec.type = inputTypeOf<Value>();
    spec.isOptional = optional;
    spec.locate = [reach](InputHolder& holder) -> void* { return &reach(holder); };
    spec.get = [find](const InputHolder& holder) {
        const Value* value = find(holder);
        return value ? packed(*value) : InputValue();
    };
    spec.set = [reach](InputHolder& holder, const InputValue& value) {
        reach(holder) = std::holds_alternative<std::monostate>(value) ? Member() : unpacked<Value>(value);
    };
    if constexpr (std::is_same_v<Value, Share>) {
        spec.maximum = 1;
    } else if constexpr (std::is_same_v<Value, YearlyRate>) {
        spec.minimum = -0.99;
        spec.maximum = 10;
    } else if constexpr (std::is_same_v<Value, int>) {
        spec.maximum = 1e6;
    }
}

/// A bit for each kind that has the part.
template <typename Part, typename... Kinds>
constexpr unsigned kindsWith(const std::variant<Kinds...>* /*kinds*/) {
    unsigned bits = 0;
    unsigned position = 0;
    ((bits |= static_cast<unsigned>(std::is_base_of_v<Part, Kinds>) << position++), ...);
    return bits;
}

template <typename Part>
constexpr unsigned contractsWith = kindsWith<Part>(static_cast<Contract*>(nullptr));
template <typename Part>
constexpr unsigned worksWith = kindsWith<Part>(static_cast<Work*>(nullptr));

template <typename Part>
Part& partOf(InputHolder& holder) {
    if constexpr (std::is_base_of_v<InputHolder, Part>) {
        return static_cast<Part&>(holder);
    } else if constexpr (contractsWith<Part> != 0) {
        return static_cast<Supply&>(holder).as<Part>();
    } else {
        return static_cast<Workload&>(holder).as<Part>();
    }
}

} // namespace detail

/// Refines the row that InputRows::add has just made. Type and a default range follow from the member.
class InputRow {
public:
    explicit InputRow(InputSpec& spec) : m_spec(spec) {}

    InputRow& help(const char* text);
    InputRow& unit(const char* text);
    InputRow& range(double minimum, double maximum);
    /// Above zero, and at most `maximum`.
    InputRow& positive(double maximum);
    InputRow& expert();
    InputRow& month();
    InputRow& required();
    InputRow& sticky();
    InputRow& ofProvider();
    InputRow& ofOffer();
    InputRow& length(int count);
    InputRow& moneyThresholds();
    InputRow& amountsBy(RowWords words);
    /// For an enum, its choices in the enumerators' order. For a QString, all that it may be.
    InputRow& choices(std::vector<Choice> all);
    InputRow& suggestions(std::vector<Choice> some);
    InputRow& relativeSpread(double below, double above);
    InputRow& absoluteSpread(double below, double above);
    template <typename... Kinds>
    InputRow& only(Kinds... kinds) {
        m_spec.kinds &= ((1U << static_cast<unsigned>(kinds)) | ...);
        return *this;
    }

private:
    InputSpec& m_spec;
};

/// Collects the rows of one owner. A row is for every kind that has its member, and `section` holds for the
/// rows that follow.
class InputRows {
public:
    explicit InputRows(Owner owner) : m_owner(owner) {}

    void section(Section section) { m_section = section; }

    template <typename Part, typename Member>
    InputRow add(const char* key, Member Part::* member, const char* label) {
        InputSpec& spec = append(key, member, label, detail::contractsWith<Part> | detail::worksWith<Part>);
        detail::bindMember<Member>(
            spec, [member](InputHolder& holder) -> Member& { return detail::partOf<Part>(holder).*member; });
        return InputRow(spec);
    }
    /// For a member of a member, such as `&Hardware::fabric, &FabricInputs::stallMs`.
    template <typename Outer, typename Part, typename Member>
    InputRow add(const char* key, Part Outer::* part, Member Part::* member, const char* label) {
        InputSpec& spec = append(key, member, label, detail::contractsWith<Outer>);
        detail::bindMember<Member>(spec, [part, member](InputHolder& holder) -> Member& {
            return detail::partOf<Outer>(holder).*part.*member;
        });
        return InputRow(spec);
    }

    [[nodiscard]] std::vector<InputSpec> take() { return std::move(m_specs); }

private:
    InputSpec& append(const char* key, InputHandle member, const char* label, unsigned kinds);

    Owner m_owner;
    Section m_section = Section::Demand;

    std::vector<InputSpec> m_specs;
};

void addScenarioRows(InputRows& rows);
void addRequirementRows(InputRows& rows);
void addWorkloadRows(InputRows& rows);
void addSupplyRows(InputRows& rows);
void addOwnedRows(InputRows& rows);
void addDealRows(InputRows& rows);
void addAccountRows(InputRows& rows);
void addMarketRows(InputRows& rows);
/// What a workload asks of the hardware that it runs on.
void addWorkloadRuleRows(InputRows& rows);
void addOptionRows(InputRows& rows);
/// A measured workload's job log and queue.
void addQueueRows(InputRows& rows);
/// A workload's training and inference rows.
void addModelWorkRows(InputRows& rows);
/// A supply's network rows.
void addFabricRows(InputRows& rows);

} // namespace waterline
