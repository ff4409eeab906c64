#include "ui/window/glossary.h"

#include "core/base/tr.h"

#include <algorithm>

namespace waterline {
namespace {

using Entries = std::vector<std::pair<QString, QString>>;

Entries planningTerms() {
    return {
        {Tr::tr("Option"),
         Tr::tr("One way to serve all of your demand. Every option serves the same demand.")},
        {Tr::tr("Baseline"),
         Tr::tr("The option that the others are compared with. It starts as the best cloud plan with "
                "commitments, since that is the real alternative to buying.")},
        {Tr::tr("Offer"), Tr::tr("A way to get GPUs, with its prices: on-demand cloud, a cloud commitment, a "
                                 "dedicated private cloud or your own servers.")},
        {Tr::tr("Order"), Tr::tr("Servers that you buy, rent or commit to from a given month. You pay for "
                                 "them whether they are busy or not.")},
        {Tr::tr("Outlook"),
         Tr::tr("The orders that a plan expects after its first. Nothing is signed for them today.")},
        {Tr::tr("What-if"), Tr::tr("What the sliders show: you sign as planned, and things then turn out "
                                   "otherwise. Your inputs change only if you keep it.")},
        {Tr::tr("Node"), Tr::tr("One server or cloud instance, often with eight GPUs.")},
        {Tr::tr("Peaks"),
         Tr::tr(
             "Demand above what you own or have contracted. It goes to a cloud that charges by the hour.")},
        {Tr::tr("Planner"), Tr::tr("Finds the orders with the least present cost for an option. It plans "
                                   "again whenever an input changes.")},
        {Tr::tr("Commitment"),
         Tr::tr("A promise to pay for cloud nodes in every hour of a term, in return for a lower price.")},
        {Tr::tr("Dedicated private cloud"),
         Tr::tr("Servers that a provider owns and runs for you alone, at a flat rent.")},
        {Tr::tr("Best mix"), Tr::tr("The cheapest plan from all offers together: servers or contracts for "
                                    "the steady part of demand, and cloud for the peaks.")},
        {Tr::tr("Spot"), Tr::tr("Spare cloud capacity at a discount. The provider can take it back at any "
                                "time, and some work is then lost.")},
        {Tr::tr("Lead time"), Tr::tr("The months from placing an order until its nodes can do work.")},
        {Tr::tr("Placement"), Tr::tr("A rule about where a workload may run. The planner never breaks one.")},
        {Tr::tr("Revision"),
         Tr::tr("A saved version of a scenario, with every price it used. It never changes afterwards.")},
    };
}

Entries demandTerms() {
    return {
        {Tr::tr("GPU-hour"), Tr::tr("One GPU allocated for one hour, busy or not. A month has 730 hours.")},
        {Tr::tr("Today's GPU"),
         Tr::tr(
             "The GPU type in which demand is counted. A GPU that is twice as fast stands for two of them.")},
        {Tr::tr("Utilization"), Tr::tr("A workload's mean demand as a share of its peak.")},
        {Tr::tr("Load"), Tr::tr("The GPU-hours that your servers and contracts delivered, as a share of "
                                "those that they could have.")},
        {Tr::tr("Duration curve"), Tr::tr("All hours sorted from busiest to quietest. It shows for what "
                                          "share of the time a given number of GPUs is needed.")},
        {Tr::tr("Unserved demand"), Tr::tr("Demand that an option has no room for. Its cost is then "
                                           "incomplete, and it is never recommended.")},
        {Tr::tr("Training"), Tr::tr("Teaching a model from data. It tends to come in large jobs that need "
                                    "fast links between GPUs.")},
        {Tr::tr("Inference"),
         Tr::tr("Running a trained model to answer requests. It follows the rhythm of its users.")},
        {Tr::tr("Token"),
         Tr::tr("The unit in which a language model reads and writes: a word or part of one.")},
        {Tr::tr("All-reduce"), Tr::tr("The exchange in which GPUs share their results after each training "
                                      "step. A slow network makes them wait for it.")},
        {Tr::tr("Fabric"), Tr::tr("The fast network that joins GPU servers.")},
        {Tr::tr("Egress"), Tr::tr("Data that leaves a provider's network, charged by the gigabyte.")},
        {Tr::tr("PUE"), Tr::tr("Power usage effectiveness: all the power that a site draws, cooling "
                               "included, over the power that its computers draw.")},
    };
}

Entries financeTerms() {
    return {
        {Tr::tr("Present cost"), Tr::tr("All payments after tax, each discounted to today. It ranks the "
                                        "options. Tax savings assume that you have taxable profit.")},
        {Tr::tr("Total cost"), Tr::tr("All payments less resale, before tax and not discounted.")},
        {Tr::tr("Discount rate"), Tr::tr("The yearly return that your money could earn elsewhere, after tax. "
                                         "The higher it is, the more it costs to pay early.")},
        {Tr::tr("Horizon"), Tr::tr("The number of months that the comparison covers.")},
        {Tr::tr("Break-even"), Tr::tr("The utilization from which an option, with today's signature held, "
                                      "costs no more than another.")},
        {Tr::tr("Payback"),
         Tr::tr("The month from which an option has paid out no more cash in all than the baseline.")},
        {Tr::tr("NPV"), Tr::tr("Net present value: the baseline's present cost less the option's. Above "
                               "zero, the option saves money.")},
        {Tr::tr("IRR"), Tr::tr("Internal rate of return: the discount rate at which the option and the "
                               "baseline cost the same.")},
        {Tr::tr("Depreciation"), Tr::tr("The price of hardware, spread over the years. MACRS is the faster "
                                        "schedule of United States tax law.")},
        {Tr::tr("Resale value"), Tr::tr("What your servers would fetch at the end of the horizon. It is "
                                        "credited, so that buying late is treated fairly.")},
        {Tr::tr("Owed after the horizon"),
         Tr::tr("Rent that is signed for months past the horizon. It is outside the totals.")},
        {Tr::tr("Walk-away price"), Tr::tr("The price at which an offer stops being the cheapest choice.")},
    };
}

Table tableOf(const QString& title, const Entries& entries) {
    Table table{.title = title, .textColumns = 2};
    for (const auto& [term, meaning] : entries) {
        table.rows.push_back({{term, meaning}});
    }
    return table;
}

} // namespace

Table firstStepsTable() {
    return tableOf(
        Tr::tr("First steps"),
        {{Tr::tr("Describe your demand"), Tr::tr("Choose New scenario and answer the questions, or open an "
                                                 "example. A monthly cloud bill is enough to start with.")},
         {Tr::tr("Read the verdict"), Tr::tr("The sentence at the top says what to sign. The cards under it "
                                             "show what each option costs for the same demand.")},
         {Tr::tr("Test it"), Tr::tr("Move the sliders to see what a change would do to what you had signed. "
                                    "Keep the values to plan anew.")},
         {Tr::tr("Trace a figure"),
          Tr::tr("Click any amount, or press Enter on it, to see its formula, values and sources.")},
         {Tr::tr("Try your own plan"),
          Tr::tr(
              "Choose “Change the options” to size orders yourself, add a hybrid or change the baseline.")},
         {Tr::tr("Save and share"),
          Tr::tr("Save keeps a revision in the library. Report writes a PDF or a workbook.")}});
}

Table glossaryTable() {
    Entries entries;
    for (const Entries& part : {planningTerms(), demandTerms(), financeTerms()}) {
        entries.insert(entries.end(), part.begin(), part.end());
    }
    std::ranges::sort(entries, [](const auto& a, const auto& b) {
        return QString::localeAwareCompare(a.first.toLower(), b.first.toLower()) < 0;
    });
    return tableOf(Tr::tr("Glossary"), entries);
}

} // namespace waterline
