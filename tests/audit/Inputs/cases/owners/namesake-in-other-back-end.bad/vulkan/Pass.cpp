#include "Pass.h"

void Pass::Destroy() { m_pipeline = 0; }
