#pragma once

#include "edge/opening.h"
