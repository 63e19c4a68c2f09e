"""What every request passes on its way to a route, one job each. `web.service` orders them."""
