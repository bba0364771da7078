/** A made-up catalogue in the shape of Concepticon's two files. */
export const CONCEPTICON_FILES = {
  'concepticon.tsv': `ID\tGLOSS\tDEFINITION\tONTOLOGICAL_CATEGORY\tREPLACEMENT_ID
1\tHAND\tThe end of the arm.\tPerson/Thing\t
2\tFLY (INSECT)\tA small animal with two wings.\tPerson/Thing\t
3\tFLY (MOVE THROUGH AIR)\tTo travel on wings.\tAction/Process\t
4\tPAW\tRetired.\tPerson/Thing\t1
`,
  'map-en.tsv': `ID\tGLOSS\tPRIORITY
1\tHAND///hand\t90
2\tFLY (INSECT)///fly\t20
3\tFLY (MOVE THROUGH AIR)///fly\t30
4\tPAW///paw\t2
`,
};
