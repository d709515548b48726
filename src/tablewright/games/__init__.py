"""One package a rule set. Games know the kernel, and nothing of saves, tables or HTTP."""
