name: A wrong word
description: A built-in word, meaning, clue or translation is wrong or unsuitable.
body:
  - type: markdown
    attributes:
      value: |
        For a word from a server's own list, tap **Report word** in Discord, which tells that server's managers.
  - type: input
    id: word
    attributes:
      label: The word or sentence
      description: Copy it as the bot showed it.
    validations:
      required: true
  - type: input
    id: language
    attributes:
      label: Language
    validations:
      required: true
  - type: dropdown
    id: source
    attributes:
      label: Where did you see it?
      options:
        - In an ordinary round, or as the daily word
        - In a theme, such as films or countries
        - In the course
        - In one of the bot's messages or buttons
    validations:
      required: true
  - type: textarea
    id: correction
    attributes:
      label: What is wrong, and what should it be?
      description: Say if you are a native speaker, or name a dictionary.
    validations:
      required: true
