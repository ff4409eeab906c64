#include "ui/import/reading_form.h"

#include "core/base/tr.h"
#include "core/io/import/column_map.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/number_field.h"
#include "ui/report/typography.h"

namespace waterline {
namespace {

constexpr int leftOpen = -1;
constexpr int milliseconds = 0; ///< among entries that are whole seconds

template <typename Value>
int entryOf(const std::optional<Value>& value) {
    return value ? static_cast<int>(*value) : leftOpen;
}

template <typename Value>
std::optional<Value> valueOfEntry(const QVariant& entry) {
    return entry.toInt() == leftOpen ? std::nullopt : std::optional(static_cast<Value>(entry.toInt()));
}

} // namespace

ReadingForm::ReadingForm(QWidget* parent) : SideForm(Tr::tr("How it was read"), parent) {}

void ReadingForm::showReading(const ImportReading& reading) {
    m_options = reading.options;
    startOver();
    if (reading.isRemembered) {
        addPlain(mutedLabel(Tr::tr("Your earlier corrections to a file with these columns were applied.")));
    }
    addQuestions(reading);
    addUnknownInstances(reading);
    addFormat(reading.preview);
    if (reading.preview.format != ImportFormat::PriceList &&
        reading.preview.format != ImportFormat::Prometheus) {
        addTimeZone(reading);
    }
    addColumns(reading.preview);
    addSpellings(reading, false);
    finishFields();
}

void ReadingForm::addChoice(const QString& name, const QString& label, const Entries& entries,
                            const QVariant& chosen, const Correction& correct) {
    auto* box = new ChoiceBox(name, label);
    for (const auto& [text, key] : entries) {
        box->addItem(text, key);
    }
    box->select(chosen);
    connect(box, &QComboBox::activated, this, [this, box, correct] {
        correct(m_options, box->currentData());
        emit corrected(m_options);
    });
    addField(label, box);
}

void ReadingForm::addQuestions(const ImportReading& reading) {
    if (reading.question == Question::Currency) {
        m_currencies = reading.choices.isEmpty()
                           ? QStringList{"USD", "EUR", "GBP", "CHF", "CAD", "AUD", "JPY", "CNY", "INR"}
                           : reading.choices;
        wantFocusOn("importCurrency");
    }
    if (reading.question == Question::Currency || !m_options.currency.isEmpty()) {
        Entries entries{{Tr::tr("Choose…"), QString()}};
        for (const QString& code : m_currencies) {
            entries.append({code, code});
        }
        addChoice("importCurrency", Tr::tr("Currency"), entries, m_options.currency,
                  [](ImportOptions& options, const QVariant& code) { options.currency = code.toString(); });
    }
    if (reading.open) {
        m_asked.insert_or_assign(reading.open->key, *reading.open);
        wantFocusOn("answer:" + reading.open->key);
    }
    for (const auto& [key, question] : m_asked) {
        const bool isOpen = reading.open && reading.open->key == key;
        if (!isOpen && !m_options.answers.contains(key)) {
            continue;
        }
        Entries entries{{Tr::tr("Choose…"), QString()}};
        for (const Answer& answer : question.answers) {
            entries.append({answer.label, answer.value});
        }
        // The open question stands in full above the findings.
        addChoice("answer:" + key,
                  isOpen ? Tr::tr("Your answer") : question.cause.section(": ", 1, -1).left(200), entries,
                  m_options.answers.value(key), [asked = key](ImportOptions& options, const QVariant& value) {
                      options.answers[asked] = value.toString();
                  });
    }
    addSpellings(reading, true);
}

void ReadingForm::addUnknownInstances(const ImportReading& reading) {
    QStringList names = m_options.instanceGpus.keys();
    if (reading.result && reading.result->bill) {
        for (const InstanceUse& use : reading.result->bill->instances) {
            if (!use.gpusEach) {
                names << use.instance;
            }
        }
    }
    names.sort();
    for (const QString& name : names.mid(0, 50)) {
        const QString label = Tr::tr("How many GPUs does one %1 have?").arg(name);
        auto* field = new NumberField("instance:" + name, label, {.maximum = 1000, .optional = true});
        if (m_options.instanceGpus.contains(name)) {
            field->setValue(m_options.instanceGpus[name]);
        }
        connect(field, &NumberField::edited, this, [this, name](double gpus) {
            m_options.instanceGpus[name] = gpus;
            emit corrected(m_options);
        });
        connect(field, &NumberField::cleared, this, [this, name] {
            m_options.instanceGpus.remove(name);
            emit corrected(m_options);
        });
        addField(label, field);
    }
}

void ReadingForm::addFormat(const ImportPreview& preview) {
    if (!preview.parts.isEmpty()) {
        Entries parts{{Tr::tr("All that fit together"), QString()}};
        for (const QString& part : preview.parts) {
            parts.append({part.section(" › ", -1), part});
        }
        addChoice("importPart", Tr::tr("Sheet or file"), parts, m_options.part,
                  [](ImportOptions& options, const QVariant& part) {
                      options = {.table = options.table, .part = part.toString()};
                  });
    }
    if (preview.format == ImportFormat::PriceList && m_options.format) {
        return;
    }
    Entries formats{{preview.format ? Tr::tr("Recognise it") : Tr::tr("Choose…"), leftOpen}};
    for (const FormatInfo& info : importFormats()) {
        if (info.kind != ImportKind::Offers) {
            formats.append({info.label, static_cast<int>(info.format)});
        }
    }
    addChoice("importFormat", Tr::tr("Format"), formats, entryOf(preview.format),
              [](ImportOptions& options, const QVariant& format) {
                  options.format = valueOfEntry<ImportFormat>(format);
                  options.columns.clear();
              });
}

void ReadingForm::addColumns(const ImportPreview& preview) {
    if (!preview.format) {
        return;
    }
    Entries columns{{Tr::tr("None"), leftOpen}};
    for (int column = 0; column < preview.headers.size(); ++column) {
        columns.append({preview.headers[column].isEmpty() ? Tr::tr("Column %1").arg(column + 1)
                                                          : preview.headers[column],
                        column});
    }
    for (const ColumnRole role : rolesOf(*preview.format)) {
        const auto correct = [role, headers = preview.headers,
                              format = preview.format](ImportOptions& options, const QVariant& entry) {
            const QString name = headers.value(entry.toInt());
            const bool isNamedOnce =
                entry.toInt() == leftOpen || (!name.isEmpty() && headers.count(name) == 1);
            options.columns[role] = isNamedOnce ? name : QString::number(entry.toInt() + 1);
            options.format = format;
        };
        addChoice("column:" + roleKey(role), Tr::tr("Column: %1").arg(roleLabel(role)), columns,
                  preview.columns.value(role, leftOpen), correct);
    }
}

void ReadingForm::addTimeZone(const ImportReading& reading) {
    const auto ofResult = reading.result ? reading.result->zone : std::nullopt;
    const QByteArray current = m_options.table.timeZone.value_or(ofResult.value_or(QTimeZone::utc())).id();
    static const QList<QByteArray> known = QTimeZone::availableTimeZoneIds();
    Entries zones;
    QSet<QByteArray> listed;
    for (const QByteArray& id : QList<QByteArray>{"UTC", QTimeZone::systemTimeZoneId(), current} + known) {
        if (!id.isEmpty() && !listed.contains(id)) {
            listed.insert(id);
            zones.append({QString::fromLatin1(id), id});
        }
    }
    addChoice("importTimeZone", Tr::tr("Time zone of times that name none"), zones, current,
              [](ImportOptions& options, const QVariant& id) {
                  options.table.timeZone = QTimeZone(id.toByteArray());
              });
}

/// The one that is being asked about goes at the top, and the others at the bottom.
void ReadingForm::addSpellings(const ImportReading& reading, bool isAsked) {
    const auto add = [&](Question question, const QString& name, const QString& label, Entries entries,
                         int chosen, const Correction& correct) {
        if ((reading.question == question) == isAsked && !reading.preview.headers.isEmpty()) {
            entries.prepend({isAsked ? Tr::tr("Choose…") : Tr::tr("As the file shows"), leftOpen});
            addChoice(name, label, entries, chosen, correct);
            if (isAsked) {
                wantFocusOn(name);
            }
        }
    };
    const TableOptions& table = m_options.table;
    add(Question::DateOrder, "importDateOrder", Tr::tr("A date such as 03/04"),
        {{Tr::tr("Day first: 3 April"), static_cast<int>(DateOrder::DayFirst)},
         {Tr::tr("Month first: 4 March"), static_cast<int>(DateOrder::MonthFirst)}},
        entryOf(table.dateOrder), [](ImportOptions& options, const QVariant& entry) {
            options.table.dateOrder = valueOfEntry<DateOrder>(entry);
        });
    add(Question::DecimalMark, "importDecimalMark", Tr::tr("Decimal mark"),
        {{Tr::tr("Point: 1,234.5"), static_cast<int>(DecimalMark::Point)},
         {Tr::tr("Comma: 1.234,5"), static_cast<int>(DecimalMark::Comma)}},
        entryOf(table.decimalMark), [](ImportOptions& options, const QVariant& entry) {
            options.table.decimalMark = valueOfEntry<DecimalMark>(entry);
        });
    const auto kind = formatInfo(reading.preview.format.value_or(ImportFormat::GpuCounts)).kind;
    if (isAsked || (kind != ImportKind::Bill && kind != ImportKind::Offers)) {
        add(Question::TimeUnit, "importTimeUnit", Tr::tr("Unit of times that are plain numbers"),
            {{Tr::tr("Milliseconds"), milliseconds},
             {Tr::tr("Seconds"), 1},
             {Tr::tr("Minutes"), 60},
             {Tr::tr("Hours"), 3600},
             {Tr::tr("Days"), 86'400}},
            table.timeUnitSeconds.value_or(1) < 1 ? milliseconds : entryOf(table.timeUnitSeconds),
            [](ImportOptions& options, const QVariant& entry) {
                options.table.timeUnitSeconds = entry == milliseconds ? 0.001 : valueOfEntry<double>(entry);
            });
    }
    if (!isAsked && kind == ImportKind::Activity) {
        addChoice("importScale", Tr::tr("Utilization runs to"),
                  {{Tr::tr("As the file shows"), leftOpen},
                   {"100", static_cast<int>(ActivityScale::Percent)},
                   {"1", static_cast<int>(ActivityScale::Fraction)}},
                  entryOf(m_options.activityScale), [](ImportOptions& options, const QVariant& entry) {
                      options.activityScale = valueOfEntry<ActivityScale>(entry);
                  });
    }
}

} // namespace waterline
