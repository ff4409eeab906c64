#include "core/io/measurements/run_cells.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/import_run.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

constexpr int mostRuns = 1'000'000;

TableHooks hooksFor(const QStringList& required) {
    return {.isKnownColumn = [required](const QString& name) {
        return std::ranges::any_of(required,
                                   [&](const QString& known) { return columnKey(known) == columnKey(name); });
    }};
}

} // namespace

RunCells::RunCells(const QString& path, const TableOptions& options, const QStringList& required)
    : m_table(path, options, hooksFor(required + QStringList{"id", "model", "tp", "precision"})) {
    for (const QString& name : required) {
        if (m_table.column({name}) < 0) {
            throw errorAt(m_table.name(), Tr::tr("The column “%1” is missing.").arg(name));
        }
    }
}

void RunCells::forEachRow(const std::function<void()>& read) {
    while (m_table.next()) {
        if (++m_rows > mostRuns) {
            throw errorAt(m_table.name(), Tr::tr("It has more than %1 runs.").arg(formatNumber(mostRuns)));
        }
        try {
            read();
        } catch (const BadRow&) {
            throw;
        } catch (const AmbiguousInput&) {
            throw;
        } catch (const InputError& error) {
            throw BadRow(m_table.place() + " (" + id() + ')', error.message());
        }
    }
    if (m_rows == 0) {
        throw errorAt(m_table.name(), Tr::tr("It has no runs."));
    }
}

int RunCells::columnOf(const char* name) {
    const auto [entry, isNew] = m_columns.try_emplace(name);
    if (isNew) {
        entry->second = m_table.column({name});
    }
    return entry->second;
}

QString RunCells::id() {
    const QString given = text("id");
    return given.isEmpty() ? QString::number(m_rows) : given;
}

QString RunCells::text(const char* column) {
    return m_table.text(columnOf(column));
}

QString RunCells::word(const char* column) {
    QString lower = text(column).toLower();
    if (lower.size() == 3 && lower.endsWith(".0")) {
        lower.chop(2); // as pandas writes a column of digits with gaps
    }
    return QStringList{"n/a", "na", "nan", "null", "-", "#n/a"}.contains(lower) ? QString() : lower;
}

std::optional<double> RunCells::positive(const char* column) {
    const std::optional<double> value = m_table.number(columnOf(column));
    if (value && (*value <= 0 || *value > 1e15)) {
        throw m_table.badCell(columnOf(column),
                              Tr::tr("“%1” in column “%2” must be more than 0 and at most 1e15."));
    }
    return value;
}

std::optional<int> RunCells::count(const char* column) {
    const std::optional<double> value = m_table.number(columnOf(column), NumberKind::Whole);
    if (value && (*value < 1 || *value > 1e8 || *value != std::floor(*value))) {
        throw m_table.badCell(columnOf(column),
                              Tr::tr("“%1” in column “%2” must be a whole number from 1 to 100 million."));
    }
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<int> RunCells::size(const char* column) {
    return m_table.number(columnOf(column), NumberKind::Whole) == 0.0 ? 0 : count(column);
}

bool RunCells::flag(const char* column) {
    return choice<bool>(column, {{"", false},
                                 {"0", false},
                                 {"1", true},
                                 {"no", false},
                                 {"yes", true},
                                 {"false", false},
                                 {"true", true}});
}

int RunCells::requiredCount(const char* column) {
    if (const auto value = count(column)) {
        return *value;
    }
    throw InputError(Tr::tr("The column “%1” needs a value.").arg(column));
}

Precision RunCells::precision() {
    return choice<Precision>("precision", {{"", Precision::Bf16},
                                           {"bf16", Precision::Bf16},
                                           {"fp16", Precision::Bf16},
                                           {"fp8", Precision::Fp8},
                                           {"mxfp8", Precision::Fp8},
                                           {"fp4", Precision::Fp4},
                                           {"nvfp4", Precision::Fp4},
                                           {"mxfp4", Precision::Fp4},
                                           {"int4", Precision::Int4}});
}

ModelShape RunCells::namedOrPlainShape() {
    if (!count("layers") && !count("hidden")) {
        return builtInCatalog()->modelNamed(text("model")).shape;
    }
    if (const CatalogModel* known = builtInCatalog()->findModel(text("model"));
        known && known->shape.layers == count("layers") && known->shape.hidden == count("hidden")) {
        return known->shape;
    }
    ModelShape shape{.layers = requiredCount("layers"),
                     .hidden = requiredCount("hidden"),
                     .heads = requiredCount("heads")};
    // What is left out is as in GPT-3.
    shape.kvHeads = shape.heads;
    shape.headSize = shape.hidden / shape.heads;
    shape.feedForward = 4 * shape.hidden;
    shape.vocabulary = 51'200;
    shape.isGated = flag("gated");
    shape.hasTiedEmbeddings = !shape.isGated;
    shape.activeExperts = count("experts") > 1 ? requiredCount("active_experts") : 1;
    return shape;
}

ModelShape RunCells::shape() {
    ModelShape shape = namedOrPlainShape();
    shape.heads = count("heads").value_or(shape.heads);
    shape.kvHeads = count("kv_heads").value_or(shape.kvHeads);
    shape.headSize = count("head_dim").value_or(shape.headSize);
    shape.vocabulary = count("vocab").value_or(shape.vocabulary);
    shape.isGated = word("gated").isEmpty() ? shape.isGated : flag("gated");
    shape.experts = count("experts").value_or(shape.experts);
    shape.activeExperts = count("active_experts").value_or(shape.activeExperts);
    shape.feedForward = count("ffn").value_or(
        count(shape.hasExperts() ? "moe_ffn" : "dense_ffn").value_or(shape.feedForward));
    for (const OptionalSize& optional : optionalSizes()) {
        shape.*optional.member = size(optional.column).value_or(shape.*optional.member);
    }
    if (const auto withExperts = count("moe_layers")) {
        shape.denseLayers = std::max(shape.layers - *withExperts, 0);
    }
    if (shape.linearLayers > 0 && shape.linearKeyWidth == 0) {
        shape.linearKeyWidth = shape.linearValueWidth = static_cast<int>(std::min(shape.queryWidth(), 1e8));
        shape.linearHeadSize = shape.headSize;
    }
    checkShape(shape);
    return shape;
}

void RunCells::refuseChoice(const char* column, QStringList known) {
    known.removeAll(QString(""));
    throw InputError(
        Tr::tr("“%1” in column “%2” is none of %3.").arg(text(column), column, known.join(", ")));
}

} // namespace waterline
