'use strict';

// Each name has its own assignment, which is how Node finds the named exports of a CommonJS module.

var ecdsa = require('./lib/ecdsa');
var points = require('./lib/points');
var privates = require('./lib/privates');
var schnorr = require('./lib/schnorr');
var xOnly = require('./lib/x-only');

exports.__initializeContext = points.buildBaseTable;

exports.isPrivate = privates.isPrivate;
exports.privateAdd = privates.privateAdd;
exports.privateSub = privates.privateSub;
exports.privateNegate = privates.privateNegate;

exports.isPoint = points.isPoint;
exports.isPointCompressed = points.isPointCompressed;
exports.pointFromScalar = points.pointFromScalar;
exports.pointCompress = points.pointCompress;
exports.pointAdd = points.pointAdd;
exports.pointAddScalar = points.pointAddScalar;
exports.pointMultiply = points.pointMultiply;

exports.isXOnlyPoint = xOnly.isXOnlyPoint;
exports.xOnlyPointFromScalar = xOnly.xOnlyPointFromScalar;
exports.xOnlyPointFromPoint = xOnly.xOnlyPointFromPoint;
exports.xOnlyPointAddTweak = xOnly.xOnlyPointAddTweak;
exports.xOnlyPointAddTweakCheck = xOnly.xOnlyPointAddTweakCheck;

exports.sign = ecdsa.sign;
exports.signRecoverable = ecdsa.signRecoverable;
exports.verify = ecdsa.verify;
exports.recover = ecdsa.recover;

exports.signSchnorr = schnorr.signSchnorr;
exports.verifySchnorr = schnorr.verifySchnorr;
