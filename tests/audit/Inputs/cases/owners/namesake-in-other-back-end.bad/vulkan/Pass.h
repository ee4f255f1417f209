#pragma once

class Pass {
  unsigned long long m_pipeline = 0;

public:
  void Destroy();
};
