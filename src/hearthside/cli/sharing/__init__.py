"""`--share`: reaching friends elsewhere through a tunnel program that is installed."""
