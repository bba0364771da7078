export const SETS = [
  'English dog dɒɡ',
  'English hand hænd, German hand hant, Swedish hand hand',
  'English know nəʊ, German know kɛnən',
  'English woman wʊmən',
  'German dog hʊnt, Swedish dog hɵnd',
  'German know vɪsən, Swedish know veːta',
  'German woman fraʊ',
];
export const ENTRIES = SETS.flatMap((set) => set.split(', ')).sort();

/** The same words and judgements, as different people lay them out. */
export const LAYOUTS = {
  'a COG column after each language': `
    ID | Items | German | COG | English | COG | Swedish | COG
    1  | hand  | hant   | 1   | hænd    | 1   | hand    | 1
    2  | woman | fraʊ   | 2   | wʊmən   | 3   | -       | 0
    3  | know  | kɛnən  | 5   | nəʊ     | 5   | -       | 0
    3  | know  | vɪsən  | 6   | -       | 0   | veːta   | 6
    4  | dog   | hʊnt   | 7   | dɒɡ     | 8   | hɵnd    | 7`,
  'a COG column before each language': `
    Gloss | COG  | German       | COG | English | COG | Swedish
    hand  | 1    | hant         | 1   | hænd    | 1   | hand
    woman | 1    | fraʊ         | 2   | wʊmən   |     |
    know  | 1; 2 | kɛnən; vɪsən | 1   | nəʊ     | 2   | veːta
    dog   | 1    | hʊnt         | 2   | dɒɡ     | 1   | hɵnd`,
  'the glosses last': `
    German       | COG  | English | COG | Swedish | COG | Gloss | No
    hant         | 1    | hænd    | 1   | hand    | 1   | hand  | 1
    fraʊ         | 1    | wʊmən   | 2   |         |     | woman | 2
    kɛnən, vɪsən | 1, 2 | nəʊ     | 1   | veːta   | 2   | know  | 3
    hʊnt         | 1    | dɒɡ     | 2   | hɵnd    | 1   | dog   | 4`,
  'all the codes after all the words': `
    Gloss | German      | English | Swedish | German_cog | English_cog | Swedish_cog
    hand  | hant        | hænd    | hand    | 1          | 1           | 1
    woman | fraʊ        | wʊmən   |         | 1          | 2           |
    know  | kɛnən/vɪsən | nəʊ     | veːta   | 1/2        | 1           | 2
    dog   | hʊnt        | dɒɡ     | hɵnd    | 1          | 2           | 1`,
  STARLING: `
    Number | Word  | German         | German # | English     | English # | Swedish      | Swedish #
    0      |       | 20             | 0        | 20          | 0         | 21           | 0
    1      | hand  | hant {Hand}    | 1        | hænd {hand} | 1         | hand {hand}  | 1
    2      | woman | fraʊ {Frau}    | 1        | wʊmən       | 2         |              | 0
    3      | know  | kɛnən {kennen} | 1        | nəʊ {know}  | 1         | veːta {veta} | 2
    3      | know  | vɪsən {wissen} | 2        |             | 0         |              | 0
    4      | dog   | hʊnt {Hund}    | 1        | dɒɡ {dog}   | 2         | hɵnd {hund}  | 1`,
  'codes without a heading, and names on the third row': `
    No. | English |              |      |         |     |         |
        |         |              |      |         |     |         |
        |         | German       |      | English |     | Swedish |
    1.  | hand    | hant         | 1.0  | hænd    | 1.0 | hand    | 1.0
    2.  | woman   | fraʊ         | 1.0  | wʊmən   | 2.0 | --      |
    3.  | know    | kɛnən, vɪsən | 1&2  | nəʊ     | 1.0 | veːta   | 2.0
    4.  | dog     | hʊnt         | 1.0  | dɒɡ     | 2.0 | hɵnd    | 1.0`,
  'a row for each set': `
    Meaning | Set | German | English | Swedish
    hand    | A   | hant   | hænd    | hand
    woman   | A   | fraʊ   | -       | ?
    woman   | B   | -      | wʊmən   | ?
    know    | A   | kɛnən  | nəʊ     | -
    know    | B   | vɪsən  | -       | veːta
    dog     | A   | hʊnt   | -       | hɵnd
    dog     | B   | -      | dɒɡ     | -`,
  'a row for each root, under merged glosses': `
    Meaning | Root      | German | English | Swedish
    hand    | *handuz   | hant   | hænd    | hand
    woman   | *frawjǭ   | fraʊ   |         |
            | *wībą     |        | wʊmən   |
    know    | *knēaną   | kɛnən  | nəʊ     |
            | *witaną   | vɪsən  |         | veːta
    dog     | *hundaz   | hʊnt   |         | hɵnd
            | *dogga    |        | dɒɡ     |`,
  'a row of codes under each row of words': `
    Gloss  | German       | English | Swedish
    hand   | hant         | hænd    | hand
    *hand  | a            | a       | a
    woman  | fraʊ         | wʊmən   | #
    *woman | a            | b       | *
    know   | kɛnən, vɪsən | nəʊ     | veːta
           | a, b         | a       | b
    dog    | hʊnt         | dɒɡ     | hɵnd
           | a            | b       | a`,
  'several columns under each language': `
    Gloss | German   |       |     | English  |       |     | Swedish  |       |
          | Spelling | IPA   | Cog | Spelling | IPA   | Cog | Spelling | IPA   | Cog
    hand  | Hand     | hant  | 1   | hand     | hænd  | 1   | hand     | hand  | 1
    woman | Frau     | fraʊ  | 1   | woman    | wʊmən | 2   |          |       |
    know  | kennen   | kɛnən | 1   | know     | nəʊ   | 1   | veta     | veːta | 2
    know  | wissen   | vɪsən | 2   |          |       |     |          |       |
    dog   | Hund     | hʊnt  | 1   | dog      | dɒɡ   | 2   | hund     | hɵnd  | 1`,
  'headings that name a language and a part': `
    Gloss | German | German IPA | German # | English-Value | English-Form | English-Cognacy | Swedish | Swedish page | Swedish #
    hand  | Hand   | hant       | 1        | hand (n.)     | hænd         | 1               | hand    | 12           | 1
    woman | Frau   | fraʊ       | 1        | woman         | wʊmən        | 2               |         |              |
    know  | kennen | kɛnən      | 1        | know          | nəʊ          | 1               | veːta   | 14           | 2
    know  | wissen | vɪsən      | 2        |               |              |                 |         |              |
    dog   | Hund   | hʊnt       | 1        | dog           | dɒɡ          | 2               | hɵnd    | 14           | 1`,
  'languages in rows, under three header rows': `
              |           | 1    |   | 2     |   | 3           |     | 4    |
    Meaning 1 | (English) | hand |   | woman |   | know        |     | dog  |
    Meaning 2 | (Tokyo)   | テ   |   | オンナ |   | シル        |     | イヌ |
    独        | German    | hant | 1 | fraʊ  | 1 | kɛnən;vɪsən | 1&2 | hʊnt | 1
    英        | English   | hænd | 1 | wʊmən | 2 | nəʊ         | 1   | dɒɡ  | 2
    瑞        | Swedish   | hand | 1 |       |   | veːta       | 2   | hɵnd | 1`,
  'stacked blocks, with 0 for a set': `
    WORD    | hand         |      | woman |
    German  | hant         | 0    | fraʊ  | 0
    English | hænd         | 0    | wʊmən | 1
    Swedish | hand         | 0    |       |

    WORD    | know         |      | dog   |
    German  | kɛnən, vɪsən | 0, 1 | hʊnt  | 0
    English | nəʊ          | 0    | dɒɡ   | 1
    Swedish | veːta        | 1    | hɵnd  | 0`,
  'one word in each row, with codes that restart': `
    Variety | Meaning | Transcription | Cognate class
    German  | hand    | hant          | A
    English | hand    | hænd          | A
    Swedish | hand    | hand          | A
    German  | woman   | fraʊ          | A
    English | woman   | wʊmən         | B
    German  | know    | kɛnən         | A
    German  | know    | vɪsən         | B
    English | know    | nəʊ           | A
    Swedish | know    | veːta         | B
    German  | dog     | hʊnt          | A
    English | dog     | dɒɡ           | B
    Swedish | dog     | hɵnd          | A`,
};
