"""What is said at the table in the voice benchmark."""

NEAR_WORDS = [
    "Snack!", "Slap!", "Snip!", "Nap!", "Snail!", "Stop!", "Clap!", "Snake!",
    "School!", "Swimming pool!", "Box!", "Dog!", "Big!", "Ow!", "Donkey!", "Habit!",
]  # fmt: skip

TUNING_TALK = [
    "Your turn.", "Oh no!", "Hurry up!", "I won!", "That's not fair!", "Ha ha ha!", "Yes!",
    "Wait!", "Mummy, look!", "Is it my go?", "Nearly!", "Seven.", "Queen.", "Well done.",
    "Can I have some juice?", "Too slow!", "Again!", "What?", "Sit down, please.", "Oops!",
    "I have lots of cards.", "Come on!", "Okay.", "Six.", "Apple.", "So close!", "Hello!",
    "Who is winning?", "Not yet.", "Thank you.", "Four.", "Ready?", "Look out!", "Wow!",
    "Pass it here.", "Fish.", "Flower.", "Try harder.", "Quick!", "Stand up.",
]  # fmt: skip

REPORTED_TALK = [
    "My turn!", "Oh dear.", "Go on then.", "You cheated!", "I was first!", "Hee hee!", "No!",
    "Hang on.", "Daddy, help me!", "Whose go is it?", "Almost!", "Nine.", "King.", "Good game.",
    "I need the toilet.", "Bad luck!", "One more!", "Why?", "Dinner is ready.", "Hooray!",
    "They are not the same.", "Let's play.", "All right.", "Jack.", "Star.", "Slow down!",
    "Sorry.", "How many have you got?", "Missed it!", "Yes please.", "Five.", "Mine!",
    "Be careful.", "Hey!", "Give them back.", "Ball.", "Ace.", "Keep going.", "Ten.",
    "It's time for bed.",
]  # fmt: skip
