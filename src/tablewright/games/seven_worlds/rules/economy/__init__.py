"""Mining, builds, damage and pollution (SW25-SW31, SW33)."""
