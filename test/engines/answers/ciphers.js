// The answers are OpenSSL's.
var utils = ecc28.utils;
var message = [];
while (message.length < 300) message.push((message.length * 151) & 255);

function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error.code;
  }
}

check(
  'hkdf',
  utils.toHex(ecc28.hash.hkdf(ecc28.hash.sha256, message, [1, 2], [3], 40)),
  'd4f3ac7ccb5e9ec5d8475bd8b8fd41aed6558279775d968e3363839d63b9e189a3dc6a781ebc3636'
);

// Each digest is the SHA-256 of messages of all these lengths, sealed. For the second, every input is all ones.
var LENGTHS = [0, 1, 15, 16, 17, 63, 64, 65, 127, 128, 129, 300];
var ones = message.map(function () {
  return 255;
});

[
  {
    name: 'aes-128-gcm',
    create: ecc28.aead.aesGcm,
    keyLength: 16,
    digests: [
      'c77b3ee2ec58f0705d3c8ea7641e3cab357c112f4d83409cfc36edccd3f71782',
      'b3ea4cc4ec30f4e86c6347938ba580d2a632106a77809b5bcf2b65fe56fbb675'
    ]
  },
  {
    name: 'aes-256-gcm',
    create: ecc28.aead.aesGcm,
    keyLength: 32,
    digests: [
      '1a44bbf22b49e5e9546cf1813e7b250da2a439fb10bba6c7955bf8e30387a0ad',
      '50c1aed815496eeb9608debc3902f9f22c31db9032c210a6dd00c6c0d0fa6f0c'
    ]
  },
  {
    name: 'chacha20-poly1305',
    create: ecc28.aead.chacha20Poly1305,
    keyLength: 32,
    digests: [
      'f37715947caf3830678753f5dbee2703faf4c8313602e901574a6dac82db3daf',
      'df66eff796bd2cfc7bdc1b847ccf786390c3913be908ba05b44e58a53456e46f'
    ]
  }
].forEach(function (known) {
  [message, ones].forEach(function (source, i) {
    var cipher = known.create(source.slice(0, known.keyLength));
    var nonce = source.slice(40, 52);
    var all = ecc28.hash.sha256.create();
    var opened = LENGTHS.filter(function (length) {
      var aad = source.slice(0, (length * 11) % 71);
      var sealed = cipher.seal(nonce, source.slice(0, length), aad);
      all.update(sealed);
      return utils.equal(cipher.open(nonce, sealed, aad), source.slice(0, length));
    });
    check(known.name + ' seals', utils.toHex(all.digest()), known.digests[i]);
    check(known.name + ' opens', opened.length, LENGTHS.length);
    var forged = cipher.seal(nonce, [1]);
    forged[16] ^= 128;
    check(
      known.name + ' refuses',
      codeOf(function () {
        cipher.open(nonce, forged);
      }),
      'ERR_VERIFY'
    );
  });
});

// This digest is of libsodium's answers.
var secretbox = ecc28.aead.xsalsa20Poly1305(message.slice(0, 32));
var boxes = ecc28.hash.sha256.create();
var openedBoxes = LENGTHS.filter(function (length) {
  var sealed = secretbox.seal(message.slice(40, 64), message.slice(0, length));
  boxes.update(sealed);
  return utils.equal(secretbox.open(message.slice(40, 64), sealed), message.slice(0, length));
});
check(
  'xsalsa20-poly1305 seals',
  utils.toHex(boxes.digest()),
  '61719f5ce58a276422d5fcb744a876f5b8512412ccdb59c8e0f3f5442687e9be'
);
check('xsalsa20-poly1305 opens', openedBoxes.length, LENGTHS.length);
check(
  'xsalsa20-poly1305 refuses',
  codeOf(function () {
    secretbox.open(message.slice(40, 64), message);
  }),
  'ERR_VERIFY'
);
