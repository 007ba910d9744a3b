"""The modelling kit. Metres and degrees; z is up, a model faces -y and its left is +x."""
