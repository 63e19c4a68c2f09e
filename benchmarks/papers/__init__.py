"""Reruns the experiments of Xu and Sarikaya (2013) and of Liu et al. (2016)."""
