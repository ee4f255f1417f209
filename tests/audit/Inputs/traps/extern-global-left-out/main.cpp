#include "d3d.h"
int main() { InitD3D(); CleanD3D(); }
