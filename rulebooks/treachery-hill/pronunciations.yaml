# How to say what the voices get wrong. docs/pronunciation.md has the key.
Ashcombe: ASH-kuhm
Orlov: OR-lof
Perpetua: per-PECH-oo-uh
Rosalind: ROZ-uh-lind
Sedgwick: SEJ-wik
Zelenka: zeh-LENK-uh

# Words that are said in two ways, with enough around them to tell which.
and lives: and LIVZ
lives on: LIVZ on
lives through: LIVZ through
canvas tears: canvas TAIRZ
one tear that: one TAIR that
use one: YOOZ one
