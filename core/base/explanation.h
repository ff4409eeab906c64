#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace waterline {

struct Explanation;

/// Works out an explanation when somebody asks for it. Owns what it needs, so it may outlive its table.
using Explainer = std::function<Explanation()>;

/// How an amount came about, ready to show.
struct Explanation {
    struct Term {
        QString label;
        QString value;
        QString source;    ///< entered, measured, simulated, or assumed and from where
        Explainer explain; ///< empty where there is nothing behind it
    };

    QString title;
    QString formula;  ///< in words: "nodes × price for each node"
    QString filledIn; ///< the same with values; empty for a plain sum of the terms
    QString result;
    std::vector<Term> terms;
};

} // namespace waterline
