game: pig
gamblers: [ann, bo, cy]
coins: 5
