#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include <functional>

class QToolButton;

namespace waterline {

/// A heading that opens to show more. Its content is built when it is first opened.
class FoldedSection : public QWidget {
    Q_OBJECT

public:
    /// The heading's button gets `name` as its object name.
    FoldedSection(const QString& name, const QString& heading, std::function<void(QVBoxLayout&)> build = {},
                  QWidget* parent = nullptr);

    /// For content that exists before the section is opened.
    [[nodiscard]] QVBoxLayout& content() const;
    void setOpen(bool open);
    [[nodiscard]] bool isOpen() const;
    /// A few words after the heading, so that nothing which was entered hides unnoticed.
    void setSummary(const QString& summary);

signals:
    void toggled(bool open);

private:
    QString m_heading;
    std::function<void(QVBoxLayout&)> m_build;
    QToolButton* m_button;
    QWidget* m_content;
};

/// Opens every section that the widget lies in.
void unfoldAround(QWidget& widget);

} // namespace waterline
