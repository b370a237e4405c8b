"""What every request passes through: middleware, static files and error pages."""
