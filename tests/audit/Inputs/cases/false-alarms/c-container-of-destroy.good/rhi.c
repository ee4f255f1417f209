#include "rhi.h"
void rhi_unref(rhi_object *object) {
  if (object && --object->refs == 0)
    object->destroy(object);
}
