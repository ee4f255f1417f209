// One mip level from the level above. After a change, build the target mipgen-shaders.

cbuffer MipConstants : register(b0)
{
    uint2 sourceSize;
    float2 inverseSourceSize;
    uint slice;
};

// A view of the level above only. An sRGB view decodes on load, so the average is in linear light.
Texture2DArray<float4> source : register(t0);

// One triangle that covers the target, with no vertex buffer.
float4 FullScreenVS(uint vertex : SV_VertexID) : SV_Position
{
    float2 corner = float2(vertex & 1, vertex >> 1);
    return float4(corner * 4.0 - 1.0, 0.0, 1.0);
}

// The shares of source texels 2i, 2i+1 and 2i+2 in target texel i, along one axis. An odd size 2n+1 shrinks
// to n, so each target texel covers 2 + 1/n source texels, and its footprint slides as i grows.
float3 AreaWeights(uint i, uint size, float inverseSize)
{
    uint n = size >> 1;
    float3 weights = (size & 1) != 0 ? float3(n - i, n, i + 1) * inverseSize : float3(0.5, 0.5, 0.0);
    return size == 1 ? float3(1.0, 0.0, 0.0) : weights;
}

// A texel of no weight is dropped and not multiplied, since zero times infinity is NaN.
float4 Weighted(float weight, float4 value)
{
    return weight > 0.0 ? weight * value : float4(0.0, 0.0, 0.0, 0.0);
}

// The three source texels under target texel i. Those past the edge have no weight.
uint3 Footprint(uint i, uint size)
{
    return min(2 * i + uint3(0, 1, 2), size - 1);
}

float4 FilterRow(uint3 x, uint y, float3 weights)
{
    return weights.x * source.Load(int4(x.x, y, slice, 0)) +
           Weighted(weights.y, source.Load(int4(x.y, y, slice, 0))) +
           Weighted(weights.z, source.Load(int4(x.z, y, slice, 0)));
}

// vkd3d-compiler needs to be told `noperspective`, and encodes an `if` as the DXBC specification does not
// allow. So this shader has no branch.
float4 DownsamplePS(noperspective float4 position : SV_Position) : SV_Target
{
    uint2 target = uint2(position.xy);
    uint3 x = Footprint(target.x, sourceSize.x);
    uint3 y = Footprint(target.y, sourceSize.y);
    float3 columns = AreaWeights(target.x, sourceSize.x, inverseSourceSize.x);
    float3 rows = AreaWeights(target.y, sourceSize.y, inverseSourceSize.y);

    return rows.x * FilterRow(x, y.x, columns) + Weighted(rows.y, FilterRow(x, y.y, columns)) +
           Weighted(rows.z, FilterRow(x, y.z, columns));
}
