"""`starhouse explain`: what the marts say of one business or group."""
