#include "core/planning/linear_programme.h"

#include <glpk.h>

#include <algorithm>
#include <cmath>

namespace waterline {

namespace {

int kindOfLimits(double low, double high) {
    if (std::isinf(low) || std::isinf(high)) {
        return std::isfinite(low) ? GLP_LO : std::isfinite(high) ? GLP_UP : GLP_FR;
    }
    return low < high ? GLP_DB : GLP_FX;
}

/// GLPK keeps memory for each thread that calls it, and frees it only when told to.
class SolverOfThread {
public:
    SolverOfThread() { glp_term_out(GLP_OFF); }
    ~SolverOfThread() { glp_free_env(); }
    Q_DISABLE_COPY_MOVE(SolverOfThread)
};

glp_prob* newProblem() {
    thread_local const SolverOfThread solver;
    return glp_create_prob();
}

} // namespace

LinearProgramme::LinearProgramme() : m_problem(newProblem(), glp_delete_prob) {}

int LinearProgramme::addColumn(double cost, double low, double high) {
    const int column = glp_add_cols(m_problem.get(), 1);
    glp_set_obj_coef(m_problem.get(), column, cost);
    setLimits({false, column, low, high});
    return column;
}

void LinearProgramme::addCost(int column, double cost) {
    glp_set_obj_coef(m_problem.get(), column, glp_get_obj_coef(m_problem.get(), column) + cost);
}

int LinearProgramme::addRow(Sum sum, double low, double high) {
    std::ranges::stable_sort(sum, {}, &Entry::column);
    // GLPK counts from 1.
    std::vector<int> columns{0};
    std::vector<double> factors{0};
    for (const Entry& entry : sum) {
        if (entry.column != columns.back()) {
            columns.push_back(entry.column);
            factors.push_back(0);
        }
        factors.back() += entry.factor;
    }
    const int row = glp_add_rows(m_problem.get(), 1);
    glp_set_mat_row(m_problem.get(), row, static_cast<int>(columns.size()) - 1, columns.data(),
                    factors.data());
    setLimits({true, row, low, high});
    return row;
}

void LinearProgramme::dropSlackRows(int first) {
    glp_prob* problem = m_problem.get();
    std::vector<int> rows{0};
    for (int row = first; row <= rowCount(); ++row) {
        const double low = glp_get_row_lb(problem, row);
        if (glp_get_row_stat(problem, row) == GLP_BS &&
            glp_get_row_prim(problem, row) > low + 0.02 * std::abs(low)) {
            rows.push_back(row);
        }
    }
    if (rows.size() > 1) {
        glp_del_rows(problem, static_cast<int>(rows.size()) - 1, rows.data());
    }
}

int LinearProgramme::rowCount() const {
    return glp_get_num_rows(m_problem.get());
}

LinearProgramme::Limits LinearProgramme::limitsOf(bool isRow, int index) const {
    const double low = (isRow ? glp_get_row_lb : glp_get_col_lb)(m_problem.get(), index);
    const double high = (isRow ? glp_get_row_ub : glp_get_col_ub)(m_problem.get(), index);
    constexpr double largest = std::numeric_limits<double>::max();
    return {isRow, index, low == -largest ? -unbounded : low, high == largest ? unbounded : high};
}

void LinearProgramme::setLimits(const Limits& limits) {
    (limits.isRow ? glp_set_row_bnds : glp_set_col_bnds)(
        m_problem.get(), limits.index, kindOfLimits(limits.low, limits.high), limits.low, limits.high);
}

LinearProgramme::Outcome LinearProgramme::solve(double cutoff) {
    glp_prob* problem = m_problem.get();
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.meth = GLP_DUALP;
    settings.r_test = GLP_RT_FLIP;
    settings.it_lim = 20 * rowCount() + 1000;
    settings.obj_ul = std::min(cutoff, std::numeric_limits<double>::max());
    const int before = glp_get_it_cnt(problem);
    int result = glp_simplex(problem, &settings);
    if (result != 0 && result != GLP_EOBJUL) {
        glp_std_basis(problem);
        settings.meth = GLP_PRIMAL;
        result = glp_simplex(problem, &settings);
    }
    m_effort +=
        qint64(glp_get_it_cnt(problem) - before + 25) * (rowCount() + glp_get_num_nz(problem) / 8 + 30);
    if (result == GLP_EOBJUL || (result == 0 && glp_get_status(problem) == GLP_NOFEAS)) {
        return Outcome::AboveCutoff;
    }
    return result == 0 && glp_get_status(problem) == GLP_OPT ? Outcome::Solved : Outcome::Failed;
}

double LinearProgramme::objective() const {
    return glp_get_obj_val(m_problem.get());
}

std::vector<double> LinearProgramme::values() const {
    std::vector<double> all(glp_get_num_cols(m_problem.get()) + 1);
    for (int column = 1; column < std::ssize(all); ++column) {
        all[column] = glp_get_col_prim(m_problem.get(), column);
    }
    return all;
}

} // namespace waterline
