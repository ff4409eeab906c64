// What nearly every file of the window reads. Files still include what they use: the debug preset checks it.
#pragma once

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDate>
#include <QDialog>
#include <QEvent>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>
