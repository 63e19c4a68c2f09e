"""Breaks real kith and Redis processes on loopback, and checks what must hold."""
