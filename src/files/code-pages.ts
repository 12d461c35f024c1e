/** How programs usually save text that is not Unicode, each with some languages that people know it by. */
export const CODE_PAGES = [
  { label: 'windows-1252', languages: ['en', 'es', 'fr', 'de', 'pt'] },
  { label: 'windows-1250', languages: ['pl', 'cs', 'hu'] },
  { label: 'windows-1251', languages: ['ru', 'uk', 'bg'] },
  { label: 'windows-1254', languages: ['tr'] },
  { label: 'macintosh', languages: ['en', 'es', 'fr', 'de', 'pt'] },
  { label: 'windows-1257', languages: ['lt', 'lv', 'et'] },
  { label: 'windows-1253', languages: ['el'] },
  { label: 'windows-1255', languages: ['he'] },
  { label: 'windows-1256', languages: ['ar'] },
  { label: 'koi8-r', languages: ['ru'] },
  { label: 'ibm866', languages: ['ru'] },
  { label: 'gbk', languages: ['zh-Hans'] },
  { label: 'big5', languages: ['zh-Hant'] },
  { label: 'shift_jis', languages: ['ja'] },
  { label: 'euc-kr', languages: ['ko'] },
] as const;

export type CodePage = (typeof CODE_PAGES)[number]['label'];
