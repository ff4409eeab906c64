#include "core/io/import/import_format.h"

#include "core/base/tr.h"

#include <algorithm>

namespace waterline {

std::vector<FormatInfo> importFormats() {
    using enum ImportFormat;
    return {
        {Slurm, ImportKind::Jobs, "slurm", Tr::tr("Slurm accounting (sacct)"),
         Tr::tr("Run this on a login node, with your own dates. Where PrivateData hides other users' jobs, "
                "an operator or administrator must run it."),
         "TZ=UTC sacct -a -X -D -P -S 2026-01-01 -E 2026-04-01 -o "
         "JobID,JobIDRaw,Cluster,Account,Partition,State,Timelimit,Submit,Start,End,ElapsedRaw,Suspended,"
         "AllocTRES > jobs.psv"},
        {Sreport, ImportKind::Jobs, "sreport", Tr::tr("Slurm summary (sreport)"),
         Tr::tr("It gives one total for the whole period, so sacct is better where you can run it."),
         "sreport -P -t hours -T gres/gpu cluster AccountUtilizationByUser start=2026-01-01 end=2026-04-01 > "
         "usage.txt"},
        {Pbs, ImportKind::Jobs, "pbs", Tr::tr("PBS or Torque accounting"),
         Tr::tr("Bring the folder server_priv/accounting from the server, or run this if the server keeps "
                "the history of jobs."),
         "qstat -x -t -f -F json > jobs.json"},
        {Kubernetes, ImportKind::Jobs, "kubernetes", Tr::tr("Kubernetes pods"),
         Tr::tr("This lists only the pods that still exist. Run it every day and bring all the files, or use "
                "DCGM metrics."),
         "kubectl get pods --all-namespaces -o json > pods-$(date +%F).json"},
        {NvidiaSmi, ImportKind::Activity, "nvidia-smi", Tr::tr("nvidia-smi log"),
         Tr::tr("Leave this running on each server for a week or more."),
         "nvidia-smi --query-gpu=timestamp,uuid,name,utilization.gpu,memory.used --format=csv -l 60 > "
         "gpus.csv"},
        {AmdSmi, ImportKind::Activity, "amd-smi", Tr::tr("amd-smi or rocm-smi log"),
         Tr::tr("Leave this running on each server for a week or more."),
         "amd-smi metric --usage --mem-usage --csv --watch 60 --file gpus.csv"},
        {Wandb, ImportKind::Activity, "wandb", Tr::tr("Weights & Biases system metrics"),
         Tr::tr("Run this in Python for each run. Without a large number of samples it gives only 500."),
         "wandb.Api().run(\"team/project/run\").history(stream=\"system\", "
         "samples=100000).to_csv(\"run.csv\")"},
        {Prometheus, ImportKind::Activity, "prometheus", Tr::tr("DCGM metrics from Prometheus"),
         Tr::tr("Query a range of time at a step of one hour, with your own server and dates."),
         "curl -G http://prometheus:9090/api/v1/query_range "
         "--data-urlencode 'query=" +
             recommendedDcgmQuery() +
             "' "
             "-d start=2026-01-01T00:00:00Z -d end=2026-04-01T00:00:00Z -d step=1h > gpus.json"},
        {Grafana, ImportKind::Activity, "grafana", Tr::tr("Grafana CSV"),
         Tr::tr("In the menu of the GPU utilization panel choose Inspect › Data. Under Data options choose "
                "Series joined by time, then Download CSV.")},
        {Focus, ImportKind::Bill, "focus", Tr::tr("FOCUS bill"),
         Tr::tr(
             "AWS: Billing and Cost Management › Data Exports › Create, with the FOCUS table and text/csv. "
             "Azure: Cost Management › Exports › Create › Cost and usage details (FOCUS). Google Cloud: save "
             "the FOCUS view of the billing export in BigQuery as CSV.")},
        {AwsCur, ImportKind::Bill, "aws-cur", Tr::tr("AWS Cost and Usage Report"),
         Tr::tr("Billing and Cost Management › Data Exports › Create, with the table CUR 2.0, hourly "
                "granularity and text/csv. Bring every part of each month. Legacy reports work too.")},
        {AzureCost, ImportKind::Bill, "azure-cost", Tr::tr("Azure cost export"),
         Tr::tr("Cost Management › Exports › Create › Cost and usage details (amortized), as CSV.")},
        {GoogleCost, ImportKind::Bill, "google-cost", Tr::tr("Google Cloud cost report"),
         Tr::tr("In Billing › Reports, group by Date > SKU and choose Download CSV. For hourly rows, run "
                "this on the billing export in BigQuery and save the result as CSV."),
         "SELECT usage_start_time, usage_end_time, service.description AS service_description, "
         "sku.description AS sku_description, usage.amount AS usage_amount, usage.unit AS usage_unit, cost, "
         "currency, cost_type, TO_JSON_STRING(credits) AS credits FROM "
         "`project.dataset.gcp_billing_export_v1_ACCOUNT` WHERE usage_start_time >= '2026-01-01'"},
        {OracleCost, ImportKind::Bill, "oracle-cost", Tr::tr("Oracle Cloud cost report"),
         Tr::tr("Billing & Cost Management › Cost and Usage Reports. Download every cost report of the "
                "period.")},
        {CostExplorer, ImportKind::Bill, "cost-explorer", Tr::tr("AWS Cost Explorer"),
         Tr::tr("Group by Instance type, choose daily amortized costs, and filter on the usage type group "
                "EC2: Running Hours, which adds the hours. Then choose Download as CSV.")},
        {GpuCounts, ImportKind::Counts, "gpu-counts", Tr::tr("Table of GPU counts"),
         Tr::tr("Any table with a time and the number of GPUs in use."), "time,gpus\n2026-01-01 09:00,12"},
        {GpuActivity, ImportKind::Activity, "gpu-activity", Tr::tr("Table of GPU activity"),
         Tr::tr("Any table with a time, a GPU and its utilization."),
         "time,host,gpu,utilization\n2026-01-01 09:00,node1,0,85%"},
        {Jobs, ImportKind::Jobs, "jobs", Tr::tr("Table of jobs"),
         Tr::tr("Any table with a start, an end or a duration, and a number of GPUs."),
         "start,end,gpus\n2026-01-01 09:00,2026-01-01 17:30,8"},
        {Requests, ImportKind::Requests, "requests", Tr::tr("Table of inference requests"),
         Tr::tr("Any table with a time and the input and output tokens."),
         "time,input_tokens,output_tokens\n2026-01-01 09:00:01,1200,150"},
        {PriceList, ImportKind::Offers, "price-list", Tr::tr("Price list"),
         Tr::tr("A table of your own offers, with a price for an hour, a month or a purchase."),
         "provider,product,gpu,gpus_per_node,price_per_node_hour,currency\nAcme,a8,H100 SXM,8,19.60,USD"},
    };
}

FormatInfo formatInfo(ImportFormat format) {
    const std::vector<FormatInfo> formats = importFormats();
    return *std::ranges::find(formats, format, &FormatInfo::format);
}

} // namespace waterline
