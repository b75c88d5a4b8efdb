'use strict';

// Chromium with real input: clicks and taps at coordinates, keys, and windows of a given size.

const puppeteer = require('puppeteer-core');
const { locate, CHROMIUM_FLAGS } = require('../../tools/engines');

const WINDOWS = {
  wide: { width: 1280, height: 800 },
  narrow: { width: 360, height: 640, isMobile: true, hasTouch: true }
};

const launchChromium = () => puppeteer.launch({ executablePath: locate('chromium'), args: CHROMIUM_FLAGS, pipe: true });

/** A tab with its own storage. `page.errors` collects what its scripts throw, and what its policy stops. */
async function openTab(browser, size = 'wide') {
  const page = await (await browser.createBrowserContext()).newPage();
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && page.errors.push(line.text()));
  await page.setViewport(WINDOWS[size]);
  return page;
}

module.exports = { WINDOWS, launchChromium, openTab };
