#pragma once

#include "core/scenario/scenario.h"

#include <cstring>
#include <functional>
#include <variant>

namespace waterline {

/// Which kind of holder an input belongs to.
enum class Owner { Scenario, Workload, Supply, Option };

enum class InputType {
    Number,
    Whole,
    Money,
    Percent, ///< a fraction in files and in InputValue, a percentage on screen
    Flag,
    Text,
    Choice,
    Numbers, ///< a list; each within the input's range
    Tiers,
    Spikes,
};

/// The groups in which forms and the report's appendix show inputs.
enum class Section {
    Demand,
    Pattern,
    Rules,
    Model,
    Data,
    Hardware,
    Network,
    Prices,
    Deal,
    CloudExtras,
    Storage,
    Power,
    Site,
    Running,
    Moving,
    TaxAndFinancing,
    Held,
    Finance,
    Accounts,
    Currency,
    Limits,
    Carbon,
    Invoice,
    Market,
    Requirements,
    Weights,
    Risk,
    Plan,
};

/// Numbers of every type are `double`, a choice is its key, and `monostate` is an optional input left empty.
using InputValue =
    std::variant<std::monostate, double, bool, QString, QList<double>, QList<Tier>, QList<Spike>>;

struct Choice {
    QString key;
    const char* label = nullptr; ///< untranslated; null to show the key

    [[nodiscard]] QString text() const;
};

/// How far an input may plausibly lie from its value. Every spread is an estimate.
struct Spread {
    enum class Kind { None, Relative, Absolute };

    Kind kind = Kind::None;
    double below = 0; ///< positive
    double above = 0;
};

/// What happens to an input that a file leaves out and that gets no default.
enum class Presence { Neutral, Required };

/// Which amounts in a tier list are in the scenario's currency.
enum class TierMoney { Rate, Threshold };

/// The words for a tier list that holds amounts by month or by year. Untranslated.
struct RowWords {
    const char* when = nullptr;  ///< the heading of the first column
    const char* entry = nullptr; ///< %1 is the amount, and %2 the month or year
    int step = 1;                ///< from one row to the next
};

/// What an input is agreed for, and so whether it stays when the supply takes another offer.
enum class Scope { Company, Provider, Offer };

/// Names an input in code: its member, whichever scenario holds it.
struct InputHandle {
    const void* type = nullptr;
    quint64 position = 0;

    template <typename Part, typename Member>
    InputHandle(Member Part::* member) : type(&typeTag<Member Part::*>) {
        static_assert(sizeof member <= sizeof position);
        std::memcpy(&position, &member, sizeof member);
    }
    InputHandle() = default;
    friend bool operator==(const InputHandle&, const InputHandle&) = default;

private:
    template <typename Type>
    static inline char typeTag = 0;
};

/// One row of the input table. JSON, forms, validation, risk, differences and the report all follow it.
struct InputSpec {
    Owner owner = Owner::Scenario;
    QString key;
    InputHandle member;
    InputType type = InputType::Number;
    Section section = Section::Demand;
    const char* labelSource = "";
    const char* helpSource = "";
    const char* unitSource = ""; ///< after the figure: "kW", "a node-hour"
    double minimum = 0;
    double maximum = 1e15;
    bool excludesMinimum = false;
    bool isOptional = false; ///< may be empty, which means something other than zero
    bool isMonth = false;    ///< counted from the scenario's first, and shown as a date
    bool isExpert = false;   ///< folded away in forms
    bool isSticky = false;   ///< once assumed, it does not follow a new catalogue
    Scope scope = Scope::Company;
    Presence presence = Presence::Neutral;
    unsigned kinds = ~0U; ///< a bit for each WorkloadKind or SupplyKind that has it
    int listLength = 0;   ///< for Numbers: empty or exactly this long; 0 for any length
    TierMoney tierMoney = TierMoney::Rate;
    RowWords rows;
    Spread spread;
    std::vector<Choice> choices; ///< all that a Choice may be; suggestions for a Text

    std::function<InputValue(const InputHolder&)> get;
    std::function<void(InputHolder&, const InputValue&)> set;
    /// The member itself, which has the type that `member` names.
    std::function<void*(InputHolder&)> locate;

    [[nodiscard]] QString label() const;
    [[nodiscard]] QString help() const;
    [[nodiscard]] QString unit() const;
    [[nodiscard]] bool isNumeric() const { return type <= InputType::Percent; }
    template <typename Kind>
    [[nodiscard]] bool appliesTo(Kind kind) const {
        return (kinds >> static_cast<unsigned>(kind) & 1U) != 0;
    }
};

/// Every row, for every kind, in the order that forms show them.
[[nodiscard]] const std::vector<InputSpec>& inputTable(Owner owner);
/// The rows that this holder has.
[[nodiscard]] std::vector<const InputSpec*> specsOf(const Workload& workload);
[[nodiscard]] std::vector<const InputSpec*> specsOf(const Supply& supply);
[[nodiscard]] std::vector<const InputSpec*> specsOf(Owner owner);

/// The row of this member for the holder's kind; null if that kind lacks it.
[[nodiscard]] const InputSpec* findSpec(Owner owner, const InputHolder& holder, InputHandle member);
/// The first row of this member, whose owner and key are those of all its rows.
[[nodiscard]] const InputSpec& anySpec(InputHandle member);
[[nodiscard]] inline Origin originOf(const InputHolder& holder, InputHandle member) {
    return holder.origins.value(anySpec(member).key);
}
/// Whether the user entered or measured it.
[[nodiscard]] inline bool isGiven(const InputHolder& holder, InputHandle member) {
    return holder.isGiven(anySpec(member).key);
}

[[nodiscard]] QString sectionLabel(Section section);

} // namespace waterline
