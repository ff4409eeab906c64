<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>After %n month(s)</source>
        <translation>
            <numerusform>After %n month</numerusform>
            <numerusform>After %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) from order to use</source>
        <translation>
            <numerusform>%n month from order to use</numerusform>
            <numerusform>%n months from order to use</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tied for %n month(s) on average</source>
        <translation>
            <numerusform>tied for %n month on average</numerusform>
            <numerusform>tied for %n months on average</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s)</source>
        <translation>
            <numerusform>%n month</numerusform>
            <numerusform>%n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The site has room for %n server(s).</source>
        <translation>
            <numerusform>The site has room for %n server.</numerusform>
            <numerusform>The site has room for %n servers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cloud gives at most %n node(s) on demand.</source>
        <translation>
            <numerusform>The cloud gives at most %n node on demand.</numerusform>
            <numerusform>The cloud gives at most %n nodes on demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs room for %n server(s), and the site has power, cooling and racks for %1.</source>
        <translation>
            <numerusform>It needs room for %n server, and the site has power, cooling and racks for %1.</numerusform>
            <numerusform>It needs room for %n servers, and the site has power, cooling and racks for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The provider takes no order under %n node(s).</source>
        <translation>
            <numerusform>The provider takes no order under %n node.</numerusform>
            <numerusform>The provider takes no order under %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delivery takes %n month(s), and the deadline allows %1.</source>
        <translation>
            <numerusform>Delivery takes %n month, and the deadline allows %1.</numerusform>
            <numerusform>Delivery takes %n months, and the deadline allows %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 with %n month(s) left</source>
        <translation>
            <numerusform>%1 × %2 with %n month left</numerusform>
            <numerusform>%1 × %2 with %n months left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), spend is %1 above plan: %2 from volume and %3 from rate.</source>
        <translation>
            <numerusform>Over %n month, spend is %1 above plan: %2 from volume and %3 from rate.</numerusform>
            <numerusform>Over %n months, spend is %1 above plan: %2 from volume and %3 from rate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), spend is %1 below plan: %2 from volume and %3 from rate.</source>
        <translation>
            <numerusform>Over %n month, spend is %1 below plan: %2 from volume and %3 from rate.</numerusform>
            <numerusform>Over %n months, spend is %1 below plan: %2 from volume and %3 from rate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) had no effect on this option.</source>
        <translation>
            <numerusform>%n other change had no effect on this option.</numerusform>
            <numerusform>%n other changes had no effect on this option.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n walk-away value(s) crossed: review the decision.</source>
        <translation>
            <numerusform>%n walk-away value crossed: review the decision.</numerusform>
            <numerusform>%n walk-away values crossed: review the decision.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n impossible sample(s), outside 0 to 100 %, were left out.</source>
        <translation>
            <numerusform>%n impossible sample, outside 0 to 100 %, was left out.</numerusform>
            <numerusform>%n impossible samples, outside 0 to 100 %, were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) without a value were left out.</source>
        <translation>
            <numerusform>%n sample without a value was left out.</numerusform>
            <numerusform>%n samples without a value were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) in other currencies were left out.</source>
        <translation>
            <numerusform>%n row in other currencies was left out.</numerusform>
            <numerusform>%n rows in other currencies were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were skipped. The first is %1: %2</source>
        <translation>
            <numerusform>%n row was skipped. The first is %1: %2</numerusform>
            <numerusform>%n rows were skipped. The first is %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) have no data. They are not in the totals; a workload takes the mean of like hours for them.</source>
        <translation>
            <numerusform>%n hour has no data. It is not in the totals; a workload takes the mean of like hours for it.</numerusform>
            <numerusform>%n hours have no data. They are not in the totals; a workload takes the mean of like hours for them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) without an end were counted up to the last time in the file.</source>
        <translation>
            <numerusform>%n job without an end was counted up to the last time in the file.</numerusform>
            <numerusform>%n jobs without an end were counted up to the last time in the file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) appeared more than once and were counted once.</source>
        <translation>
            <numerusform>%n job appeared more than once and was counted once.</numerusform>
            <numerusform>%n jobs appeared more than once and were counted once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No job ran for %n day(s) on end. If a stray date is the cause, trim the period.</source>
        <translation>
            <numerusform>No job ran for %n day on end. If a stray date is the cause, trim the period.</numerusform>
            <numerusform>No job ran for %n days on end. If a stray date is the cause, trim the period.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) appeared in more than one file and were counted once.</source>
        <translation>
            <numerusform>%n request appeared in more than one file and was counted once.</numerusform>
            <numerusform>%n requests appeared in more than one file and were counted once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s).</source>
        <translation>
            <numerusform>It would fit on %n node.</numerusform>
            <numerusform>It would fit on %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Failures come too often for a run on %n node(s) ever to finish.</source>
        <translation>
            <numerusform>Failures come too often for a run on %n node ever to finish.</numerusform>
            <numerusform>Failures come too often for a run on %n nodes ever to finish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) entered</source>
        <translation>
            <numerusform>%n value entered</numerusform>
            <numerusform>%n values entered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 and %n more file</numerusform>
            <numerusform>%1 and %n more files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>There is %n more warning.</numerusform>
            <numerusform>There are %n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>%n scenario</numerusform>
            <numerusform>%n scenarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) were deleted.</source>
        <translation>
            <numerusform>%n scenario was deleted.</numerusform>
            <numerusform>%n scenarios were deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n scenario(s) with every revision?</source>
        <translation>
            <numerusform>Erase %n scenario with every revision?</numerusform>
            <numerusform>Erase %n scenarios with every revision?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) found.</source>
        <translation>
            <numerusform>%n fault found.</numerusform>
            <numerusform>%n faults found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) changed since revision %1.</source>
        <translation>
            <numerusform>%n input changed since revision %1.</numerusform>
            <numerusform>%n inputs changed since revision %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) changed since the last version.</source>
        <translation>
            <numerusform>%n input changed since the last version.</numerusform>
            <numerusform>%n inputs changed since the last version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unserved demand or a hard requirement rules out %n option(s).</source>
        <translation>
            <numerusform>Unserved demand or a hard requirement rules out %n option.</numerusform>
            <numerusform>Unserved demand or a hard requirement rules out %n options.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Present cost is all that is paid over %n month(s), after tax and in today&apos;s money.</source>
        <translation>
            <numerusform>Present cost is all that is paid over %n month, after tax and in today&apos;s money.</numerusform>
            <numerusform>Present cost is all that is paid over %n months, after tax and in today&apos;s money.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n offer(s)</source>
        <translation>
            <numerusform>%n offer</numerusform>
            <numerusform>%n offers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n caution(s)</source>
        <translation>
            <numerusform>%n caution</numerusform>
            <numerusform>%n cautions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot be more than the term of %n month(s).</source>
        <translation>
            <numerusform>It cannot be more than the term of %n month.</numerusform>
            <numerusform>It cannot be more than the term of %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each step of a ramp must come after the one before, and inside the term of %n month(s).</source>
        <translation>
            <numerusform>Each step of a ramp must come after the one before, and inside the term of %n month.</numerusform>
            <numerusform>Each step of a ramp must come after the one before, and inside the term of %n months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cost of leaving after %n year(s)</source>
        <translation>
            <numerusform>Cost of leaving after %n year</numerusform>
            <numerusform>Cost of leaving after %n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n month(s)</source>
        <translation>
            <numerusform>%1 after %n month</numerusform>
            <numerusform>%1 after %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s)</source>
        <translation>
            <numerusform>After %n year</numerusform>
            <numerusform>After %n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No offer in the catalogue meets your rules. The nearest is “%1”, and one rule removes it and %n more: %2</source>
        <translation>
            <numerusform>No offer in the catalogue meets your rules. The nearest is “%1”, and one rule removes it and %n more: %2</numerusform>
            <numerusform>No offer in the catalogue meets your rules. The nearest is “%1”, and one rule removes it and %n more: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The price holds for no order over %n node(s).</source>
        <translation>
            <numerusform>The price holds for no order over %n node.</numerusform>
            <numerusform>The price holds for no order over %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commitment for %n month(s)</source>
        <translation>
            <numerusform>Commitment for %n month</numerusform>
            <numerusform>Commitment for %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n month(s)</source>
        <translation>
            <numerusform>%1, %n month</numerusform>
            <numerusform>%1, %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) with %1 × %2</source>
        <translation>
            <numerusform>%Ln server with %1 × %2</numerusform>
            <numerusform>%Ln servers with %1 × %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more order(s), in the full report</source>
        <translation>
            <numerusform>%n more order, in the full report</numerusform>
            <numerusform>%n more orders, in the full report</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 inputs behind this plan, %n is or are the company&apos;s own.</source>
        <translation>
            <numerusform>Of the %1 inputs behind this plan, %n is the company&apos;s own.</numerusform>
            <numerusform>Of the %1 inputs behind this plan, %n are the company&apos;s own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln %1 server(s)</source>
        <translation>
            <numerusform>%Ln %1 server</numerusform>
            <numerusform>%Ln %1 servers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>place %n more order(s)</source>
        <translation>
            <numerusform>place %n more order</numerusform>
            <numerusform>place %n more orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more date(s)</source>
        <translation>
            <numerusform>%n more date</numerusform>
            <numerusform>%n more dates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 after %n month(s)</source>
        <translation>
            <numerusform>%1 × %2 after %n month</numerusform>
            <numerusform>%1 × %2 after %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The full report has %n more row(s).</source>
        <translation>
            <numerusform>The full report has %n more row.</numerusform>
            <numerusform>The full report has %n more rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more caution(s) follow.</source>
        <translation>
            <numerusform>%n more caution follows.</numerusform>
            <numerusform>%n more cautions follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n more…</numerusform>
            <numerusform>%n more…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Had you committed on this forecast %n month(s) ago, you would have paid %1 more than the best possible, and %2 less than on demand.</source>
        <translation>
            <numerusform>Had you committed on this forecast %n month ago, you would have paid %1 more than the best possible, and %2 less than on demand.</numerusform>
            <numerusform>Had you committed on this forecast %n months ago, you would have paid %1 more than the best possible, and %2 less than on demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Had you committed on this forecast %n month(s) ago, you would have paid %1 more than the best possible, and %2 more than on demand.</source>
        <translation>
            <numerusform>Had you committed on this forecast %n month ago, you would have paid %1 more than the best possible, and %2 more than on demand.</numerusform>
            <numerusform>Had you committed on this forecast %n months ago, you would have paid %1 more than the best possible, and %2 more than on demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) before its end</source>
        <translation>
            <numerusform>%n month before its end</numerusform>
            <numerusform>%n months before its end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history has only %Ln hour(s), which is too short to judge. Import eight weeks or more.</source>
        <translation>
            <numerusform>The history has only %Ln hour, which is too short to judge. Import eight weeks or more.</numerusform>
            <numerusform>The history has only %Ln hours, which is too short to judge. Import eight weeks or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) of hosted APIs.</source>
        <translation>
            <numerusform>%n price of a hosted API.</numerusform>
            <numerusform>%n prices of hosted APIs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) never report their utilization, as with MIG on, and are missing from every total. The DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE has them.</source>
        <translation>
            <numerusform>%n GPU never reports its utilization, as with MIG on, and is missing from every total. The DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE has it.</numerusform>
            <numerusform>%n GPUs never report their utilization, as with MIG on, and are missing from every total. The DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE has them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) repeat the id of a request, which was counted once.</source>
        <translation>
            <numerusform>%n row repeats the id of a request, which was counted once.</numerusform>
            <numerusform>%n rows repeat the id of a request, which was counted once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) hold shards of a GPU (gres/shard or gres/mps). The log does not say how large a shard is, so they are not in the total.</source>
        <translation>
            <numerusform>%n job holds shards of a GPU (gres/shard or gres/mps). The log does not say how large a shard is, so they are not in the total.</numerusform>
            <numerusform>%n jobs hold shards of a GPU (gres/shard or gres/mps). The log does not say how large a shard is, so they are not in the total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) without a duration were left out.</source>
        <translation>
            <numerusform>%n job without a duration was left out.</numerusform>
            <numerusform>%n jobs without a duration were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) with part of a GPU were given a whole one.</source>
        <translation>
            <numerusform>%n job with part of a GPU was given a whole one.</numerusform>
            <numerusform>%n jobs with part of a GPU were given a whole one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation>
            <numerusform>%n job</numerusform>
            <numerusform>%n jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The advice changes in %n saved scenario(s).</source>
        <translation>
            <numerusform>The advice changes in %n saved scenario.</numerusform>
            <numerusform>The advice changes in %n saved scenarios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history has only %n week(s), too few to rely on a forecast from it.</source>
        <translation>
            <numerusform>The history has only %n week, too few to rely on a forecast from it.</numerusform>
            <numerusform>The history has only %n weeks, too few to rely on a forecast from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more %1 server(s)</source>
        <translation>
            <numerusform>%Ln more %1 server</numerusform>
            <numerusform>%Ln more %1 servers</numerusform>
        </translation>
    </message>
</context>
</TS>
