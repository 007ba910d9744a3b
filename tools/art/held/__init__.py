"""What the party sees in its own hands: weapons, and the arms that wield them."""
