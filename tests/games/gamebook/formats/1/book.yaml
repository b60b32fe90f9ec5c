# yaml-language-server: $schema=book.schema.json
format: 1
source: mill.txt
soundscape: hush
read-choices: false
scores:
- nerve
introduction:
- You need two dice.
entries:
  1:
    text:
    - The mill is dark. If you want to open the red door, turn to 3. To wait, turn to 2.
    choices:
    - to: 3
      label: open the red door
    - to: 2
      label: wait
  2:
    text:
    - Lose 2 NERVE. Turn to 3.
    choices:
    - to: 3
  3:
    text:
    - Flour. The end.
set-aside:
  3 again:
  - A second three.
