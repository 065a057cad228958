"""Pumpkin Town: monsters getting through daily life, on the PERPS rules."""
