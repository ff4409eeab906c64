#pragma once

#include <QImage>
#include <QPageSize>
#include <QString>

namespace waterline {

enum class Paper { A4, Letter };

/// Letter where the locale measures in inches, else A4.
[[nodiscard]] Paper localPaper();
[[nodiscard]] QPageSize pageSizeOf(Paper paper);

/// How a report is dressed.
struct ReportSettings {
    static constexpr int longestName = 120;
    static constexpr int longestComment = 1000;

    Paper paper = Paper::A4;
    QString company;
    QString author;
    QString comment;
    QImage logo;
};

/// Throws InputError for a file that is not a picture, or is over 20 MB or 50 megapixels.
[[nodiscard]] QImage readLogo(const QString& path);

} // namespace waterline
