#include "core/io/import/import_format.h"

#include "core/base/tr.h"

#include <algorithm>

namespace waterline {

std::vector<FormatInfo> importFormats() {
    using enum ImportFormat;
    return {
        {Slurm, ImportKind::Jobs, "slurm", Tr::tr("Slurm accounting (sacct)"),
         Tr::tr("Run this on a login node, with your own dates."),
         "TZ=UTC sacct -a -X -D -P -S 2026-01-01 -E 2026-04-01 "
         "-o JobID,JobIDRaw,Cluster,State,Submit,Start,End,ElapsedRaw,Suspended,AllocTRES > jobs.psv"},
        {NvidiaSmi, ImportKind::Activity, "nvidia-smi", Tr::tr("nvidia-smi log"),
         Tr::tr("Leave this running on each server for a week or more."),
         "nvidia-smi --query-gpu=timestamp,uuid,name,utilization.gpu,memory.used --format=csv -l 60 > "
         "gpus.csv"},
        {Prometheus, ImportKind::Activity, "prometheus", Tr::tr("DCGM metrics from Prometheus"),
         Tr::tr("Query a range of time at a step of one hour, with your own server and dates."),
         "curl -G http://prometheus:9090/api/v1/query_range "
         "--data-urlencode 'query=avg_over_time(DCGM_FI_DEV_GPU_UTIL[1h])' "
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
