# How to say what the voices get wrong, in every game. docs/pronunciation.md has the key.
armoury: AR-muh-ree
husband: HUZ-buhnd
portcullis: port-KUL-is
scissors: SIZ-erz
trousers: TROW-zerz

# Words that are said in two ways, with enough around them to tell which.
have me read: have me REED
part that I read: part that I RED
close the book: KLOHZ the book
close your eyes: KLOHZ your eyes
fingers close on: fingers KLOHZ on
it tears: it TAIRZ
you tear: you TAIR
to use: to YOOZ
use a: YOOZ a
use the: YOOZ the
use your: YOOZ your
