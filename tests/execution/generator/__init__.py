"""Seeded random functions that use raw COM pointers, some correctly and some not."""
