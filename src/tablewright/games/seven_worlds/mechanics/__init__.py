"""The arithmetic of the rules, as pure functions. Play, odds and bots all call these."""
