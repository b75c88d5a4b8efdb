// The answers are OpenSSL's.
var utils = ecc28.utils;
var hash = ecc28.hash;
var message = [];
while (message.length < 300) message.push(message.length * 151 & 255);

var digests = {
  sha224: '4e3be69e0b886845d5d6b3d57d2d6d4fcec81f92fb583009f9e9b4f1',
  sha256: 'd3d1c5d920cca26a6c4b12bf953867994fda4198a7489f9b7439a56dcd6714d3',
  sha384: '10c3f4301899c8ac3819735965da9e79569d9557d7685f9c80133c24faf7841c0ba314adb52ca69c49569fde755ad04e',
  sha512: '65ff06a11836d403afc6008d216b9097249c7528c777a7a917fa94e9dd983069' +
    'e49ec54984d17b6433ff55f904dd6d8a264932b2961304c759ddf391445f819c'
};
Object.keys(digests).forEach(function (name) {
  check(name, utils.toHex(hash[name](message)), digests[name]);
  var stream = hash[name].create().update(message.slice(0, 7)).update(message.slice(7));
  check(name + ' in parts', utils.toHex(stream.digest()), digests[name]);
});
check('hmac', utils.toHex(hash.hmac(hash.sha256, message, [1, 2, 3])),
  '69f9bc18f9c2c661657de2885a6dbb1b82044df1a64d6773536353ae83bb8b98');
check('seededRandom', utils.toHex(utils.seededRandom(message)(32)),
  'f164339bc3e66fddf2130cfaf59aaaf452de131c6c5f6f2b35ae6c35d28f5d4a');

check('hex', utils.equal(utils.fromHex(' 0x' + utils.toHex(message).toUpperCase() + '\n'), message), true);
check('toBase64', utils.toBase64(message).slice(-16), '4HcOpTzTagGYL8Zd');
check('fromBase64', utils.equal(utils.fromBase64(utils.toBase64Url(message.slice(1))), message.slice(1)), true);
var text = 'a\u00e9\u20ac' + String.fromCharCode(0xd83d, 0xde00, 0);
check('fromUtf8', utils.toHex(utils.fromUtf8(text)), '61c3a9e282acf09f988000');
check('toUtf8', utils.toUtf8(utils.fromHex('61c3a9e282acf09f988000')), text);
