"""The named ops: each is a `linalg.generic` whose indexing maps and body follow from its name."""

from typing import NamedTuple


class Named(NamedTuple):
    body: str
    """The name of its builder in `bodies.py`, or of the function that it applies to its inputs."""
    loops: str = ""
    """A letter for each, outermost first. Without any, there is a loop for each dimension of the output."""
    maps: str = ""
    """As for einsum. A capital counts the taps of a window: in the first operand of an op that has the loop
    `H`, `h` stands for `h * stride + H * dilation`."""

    @property
    def windows(self) -> list[str]:
        return [letter for letter in self.maps.partition(",")[0] if letter.upper() in self.loops]


class Function(NamedTuple):
    """A function of elements, and the op that computes it for each kind of number."""

    arity: int
    floats: str = ""
    integers: str = ""
    booleans: str = ""
    complexes: str = ""


_AFTER_22 = ["sin", "cos", "tan", "acos", "acosh", "asin", "asinh", "atan", "atanh", "log10", "log1p", "log2"]

FUNCTIONS = {
    **{
        name: Function(1, f"math.{name}")
        for name in ["exp", "log", "ceil", "floor", "round", "sqrt", "rsqrt", "tanh", "erf", *_AFTER_22]
    },
    "abs": Function(1, "math.absf"),
    "negf": Function(1, "arith.negf"),
    "reciprocal": Function(1, "arith.divf"),
    "square": Function(1, "arith.mulf"),
    "add": Function(2, "arith.addf", "arith.addi", "arith.ori", "complex.add"),
    "sub": Function(2, "arith.subf", "arith.subi", "", "complex.sub"),
    "mul": Function(2, "arith.mulf", "arith.muli", "arith.andi", "complex.mul"),
    "div": Function(2, "arith.divf", "arith.divsi", "", "complex.div"),
    "div_unsigned": Function(2, "", "arith.divui"),
    "max_signed": Function(2, "arith.maximumf", "arith.maxsi", "arith.maxsi"),
    "min_signed": Function(2, "arith.minimumf", "arith.minsi", "arith.minsi"),
    "max_unsigned": Function(2, "arith.maximumf", "arith.maxui", "arith.maxui"),
    "min_unsigned": Function(2, "arith.minimumf", "arith.minui", "arith.minui"),
    "powf": Function(2, "math.powf"),
    "select": Function(3),
}
"""The kinds of `linalg.elementwise`."""

_ROWS = """
copy                           convert
fill                           convert
fill_rng_2d                    random             mn         ,,->mn

dot                            product            k          k,k->
matvec                         product            mk         mk,k->m
vecmat                         product            nk         k,kn->n
matmul                         product            mnk        mk,kn->mn
mmt4d                          product            mnkijl     mkil,nkjl->mnij
batch_matvec                   product            bmk        bmk,bk->bm
batch_vecmat                   product            bnk        bk,bkn->bn
batch_matmul                   product            bmnk       bmk,bkn->bmn
batch_reduce_matmul            product            bmnk       bmk,bkn->mn
batch_mmt4d                    product            bmnkijl    bmkil,bnkjl->bmnij
quantized_matmul               quantized          mnk        mk,kn,,->mn
quantized_batch_matmul         quantized          bmnk       bmk,bkn,,->bmn

conv_1d                        product            wW         w,W->w
conv_2d                        product            hwHW       hw,HW->hw
conv_3d                        product            dhwDHW     dhw,DHW->dhw
conv_1d_nwc_wcf                product            nwfWc      nwc,Wcf->nwf
conv_1d_ncw_fcw                product            nfwcW      ncw,fcW->nfw
conv_2d_nhwc_hwcf              product            nhwfHWc    nhwc,HWcf->nhwf
conv_2d_nhwc_hwcf_q            quantized          nhwfHWc    nhwc,HWcf,,->nhwf
conv_2d_nhwc_fhwc              product            nhwfHWc    nhwc,fHWc->nhwf
conv_2d_nhwc_fhwc_q            quantized          nhwfHWc    nhwc,fHWc,,->nhwf
conv_2d_nchw_fchw              product            nfhwcHW    nchw,fcHW->nfhw
conv_2d_nchw_fchw_q            quantized          nfhwcHW    nchw,fcHW,,->nfhw
conv_2d_ngchw_fgchw            product            ngfhwcHW   ngchw,fgcHW->ngfhw
conv_2d_ngchw_gfchw            product            ngfhwcHW   ngchw,gfcHW->ngfhw
conv_2d_ngchw_gfchw_q          quantized          ngfhwcHW   ngchw,gfcHW,,->ngfhw
conv_2d_nhwgc_gfhwc            product            nhwgfHWc   nhwgc,gfHWc->nhwgf
conv_2d_nhwgc_gfhwc_q          quantized          nhwgfHWc   nhwgc,gfHWc,,->nhwgf
conv_3d_ndhwc_dhwcf            product            ndhwfDHWc  ndhwc,DHWcf->ndhwf
conv_3d_ndhwc_dhwcf_q          quantized          ndhwfDHWc  ndhwc,DHWcf,,->ndhwf
conv_3d_ncdhw_fcdhw            product            nfdhwcDHW  ncdhw,fcDHW->nfdhw

depthwise_conv_1d_nwc_wc       product            nwcW       nwc,Wc->nwc
depthwise_conv_1d_ncw_cw       product            nwcW       ncw,cW->ncw
depthwise_conv_1d_nwc_wcm      product            nwcmW      nwc,Wcm->nwcm
depthwise_conv_2d_nhwc_hwc     product            nhwcHW     nhwc,HWc->nhwc
depthwise_conv_2d_nhwc_hwc_q   quantized          nhwcHW     nhwc,HWc,,->nhwc
depthwise_conv_2d_nchw_chw     product            nhwcHW     nchw,cHW->nchw
depthwise_conv_2d_nhwc_hwcm    product            nhwcmHW    nhwc,HWcm->nhwcm
depthwise_conv_2d_nhwc_hwcm_q  quantized          nhwcmHW    nhwc,HWcm,,->nhwcm
depthwise_conv_3d_ndhwc_dhwc   product            ndhwDHWc   ndhwc,DHWc->ndhwc
depthwise_conv_3d_ncdhw_cdhw   product            ndhwDHWc   ncdhw,cDHW->ncdhw
depthwise_conv_3d_ndhwc_dhwcm  product            ndhwmDHWc  ndhwc,DHWcm->ndhwcm

pooling_nwc_sum                pool_add           nwcW       nwc,W->nwc
pooling_nwc_max                pool_max_signed    nwcW       nwc,W->nwc
pooling_nwc_min                pool_min_signed    nwcW       nwc,W->nwc
pooling_nwc_max_unsigned       pool_max_unsigned  nwcW       nwc,W->nwc
pooling_nwc_min_unsigned       pool_min_unsigned  nwcW       nwc,W->nwc
pooling_ncw_sum                pool_add           ncwW       ncw,W->ncw
pooling_ncw_max                pool_max_signed    ncwW       ncw,W->ncw
pooling_nhwc_sum               pool_add           nhwcHW     nhwc,HW->nhwc
pooling_nhwc_max               pool_max_signed    nhwcHW     nhwc,HW->nhwc
pooling_nhwc_min               pool_min_signed    nhwcHW     nhwc,HW->nhwc
pooling_nhwc_max_unsigned      pool_max_unsigned  nhwcHW     nhwc,HW->nhwc
pooling_nhwc_min_unsigned      pool_min_unsigned  nhwcHW     nhwc,HW->nhwc
pooling_nchw_sum               pool_add           nchwHW     nchw,HW->nchw
pooling_nchw_max               pool_max_signed    nchwHW     nchw,HW->nchw
pooling_ndhwc_sum              pool_add           ndhwcDHW   ndhwc,DHW->ndhwc
pooling_ndhwc_max              pool_max_signed    ndhwcDHW   ndhwc,DHW->ndhwc
pooling_ndhwc_min              pool_min_signed    ndhwcDHW   ndhwc,DHW->ndhwc
"""

NAMED = {f"linalg.{name}": Named(*row) for name, *row in map(str.split, filter(None, _ROWS.splitlines()))} | {
    f"linalg.{name.removesuffix('_signed')}": Named(name)
    for name in FUNCTIONS
    if name not in ("max_unsigned", "min_unsigned", *_AFTER_22)
}

MATMULS = ("linalg.matmul", "linalg.batch_matmul", "linalg.batch_reduce_matmul")
"""Their maps are only the default of an attribute, which may transpose or broadcast an operand."""

CONTRACTIONS = {"linalg.contract"} | {
    name for name, row in NAMED.items() if row.body == "product" and row.loops.islower()
}
