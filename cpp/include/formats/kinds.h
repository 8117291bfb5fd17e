#pragma once

#include "kinds/kinds.h"
