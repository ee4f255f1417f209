#pragma once
typedef struct rhi_object { int refs; void (*destroy)(struct rhi_object *); } rhi_object;
void rhi_unref(rhi_object *object);
