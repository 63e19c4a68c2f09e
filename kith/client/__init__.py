"""Calls the services over HTTP."""
