"""Signal processing and physical models: what every sound is made from."""
