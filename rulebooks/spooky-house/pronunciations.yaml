# How to say what the voices get wrong. docs/pronunciation.md has the key.
Adeyemi: ah-deh-YEH-mee
Amara: uh-MAH-ruh
Amos: AY-muhs
Elena: eh-LAY-nuh
Halloran: HAL-uh-ruhn
Isaac: IGH-zuhk
Josephine: JOH-zuh-feen
Kowalski: kuh-WAHL-skee
Louisa: loo-EE-zuh
Luther: LOO-ther
Marchetti: mar-KET-ee
Nakamura: nah-kah-MOO-ruh
Okafor: oh-KAH-for
Olivia: oh-LIV-ee-uh
Ortega: or-TAY-guh
Phyllis: FIL-is
Priya: PREE-yuh
Pruitt: PROO-it
Russo: ROO-soh
Sandoval: SAN-doh-vahl
Silas: SIGH-luhs
Whitaker: WIT-uh-ker
larkspur: LARK-spur

# Words that are said in two ways, with enough around them to tell which.
doors close: doors KLOHZ
lives here: LIVZ here
use to prop: YOOZ to prop
