name: A bug
description: The bot did something wrong, or would not install or start.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: |
        Everyone can read this. **Never paste your bot's token, your `.env` or a database password.** If a token has got out, reset it in Discord's developer portal. For a weakness that others could use, follow SECURITY.md instead.
  - type: textarea
    id: steps
    attributes:
      label: What did you do, and what happened?
      description: Say what you expected, too. A screenshot helps, with other people's names hidden.
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: Version
      description: It is at the foot of `/help`, and in the log's first line.
    validations:
      required: true
  - type: dropdown
    id: place
    attributes:
      label: Where did it happen?
      options:
        - In a server
        - In a direct message or a group
        - In the terminal or browser sandbox
        - While installing, starting or upgrading
    validations:
      required: true
  - type: textarea
    id: output
    attributes:
      label: If you host the bot, what do doctor and the log say?
      description: Paste the output of `node index.js doctor` (in a clone, `npm run doctor`), and the log's lines from that minute. Both leave the token out.
      render: text
