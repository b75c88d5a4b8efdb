'use strict';

// Reads the text of a saved sheet. A file of another kind is refused with the way to save it.

const { decodeText, label, readBytes } = require('../files/files');

// The starts of a zip archive (.xlsx, .ods and .numbers) and of a compound file (.xls).
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const HOW_TO_SAVE =
  'In Excel, save it as "CSV UTF-8". In LibreOffice, save it as "Text CSV" with the character set UTF-8. In Google ' +
  'Sheets, download it as CSV';

/** @type {(file: string, limit: number) => string} */
function readSheet(file, limit) {
  const bytes = readBytes(file, limit);
  if (WORKBOOKS.includes(bytes.toString('hex', 0, 4))) {
    throw new Error(`${label(file)} is a workbook, such as .xlsx or .ods, and not CSV. ${HOW_TO_SAVE}`);
  }
  const text = decodeText(bytes);
  if (text !== undefined && !text.includes('\0')) return text;
  throw new Error(
    `${label(file)} is not text in UTF-8, and in another encoding its names could be misread. ${HOW_TO_SAVE}`
  );
}

module.exports = { readSheet };
