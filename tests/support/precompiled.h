#pragma once

#include "ui/precompiled.h"

#include <QTest>

#include <random>
